<script lang="ts">
  import { packMessages } from '@shared/messages/packs';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { deliver } from '../app/files/deliver';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { packsText } from './words';

  let { worldId, onclose }: DialogProps & { worldId: number } = $props();

  const t = $derived(packsText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();

  let secrets = $state(true);

  const worlds = live('world.list');
  const contents = live('pack.contents', () => ({ worldId, secrets }));

  async function save(event: SubmitEvent): Promise<void> {
    const saved = await submission.send(event, 'pack.export', { worldId, secrets, lang: screen.lang });
    if (!saved.ok || saved.value.how === 'cancelled') return;
    onclose();
    deliver(saved.value);
  }
</script>

<Dialog title={t.exportTitle(worlds.current?.find(({ id }) => id === worldId)?.name ?? '')} {onclose}>
  <form id={form} class="stack" onsubmit={save}>
    <p>{t.exportHint}</p>
    <Segmented
      label={t.secrets}
      bind:value={secrets}
      options={[
        { value: true, label: t.withSecrets },
        { value: false, label: t.withoutSecrets },
      ]}
    />
    <p class={['small', secrets ? 'secret' : 'dim']}>{secrets ? t.withHint : t.withoutHint}</p>
    {#if contents.current}<p aria-live="polite">{packMessages[screen.lang].holds(contents.current)}</p>{/if}
    <ProblemText problem={submission.problem ?? contents.problem} />
  </form>
  {#snippet footer()}
    <button class="button primary" {form}>{t.save}</button>
  {/snippet}
</Dialog>
