<script lang="ts">
  import type { DialogProps } from '../app/dialogs.svelte';
  import { hrefOf, route } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import GamePicker from './GamePicker.svelte';
  import { hopText } from './hop-words';
  import { worldsText } from './words';

  let { onclose }: DialogProps = $props();

  const t = $derived(worldsText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();
  const world = $state({ name: '', game: screen.setting.game });

  async function create(event: Event): Promise<void> {
    const reply = await submission.send(event, 'world.create', { ...world });
    if (!reply.ok) return;
    onclose();
    route.go('worlds', reply.value.id);
  }
</script>

<Dialog title={hopText[screen.lang].prepare} width="32rem" {onclose}>
  <form id={form} class="stack" onsubmit={create}>
    <Field label={t.name}><input bind:value={world.name} aria-invalid={submission.blames('name')} /></Field>
    <GamePicker bind:game={world.game} />
    <ProblemText problem={submission.problem} />
  </form>
  {#snippet footer()}
    <span class="grow small secret">{t.unseen}</span>
    <a class="button" href={hrefOf('worlds', 'invent')} onclick={onclose}>{hopText[screen.lang].invent}</a>
    <button class="button primary" {form}>{t.create}</button>
  {/snippet}
</Dialog>
