<script lang="ts">
  import EyeOff from '~icons/eye-off.svelte';
  import type { Fight } from '@shared/campaign/fights';
  import { fold } from '@shared/language/text';
  import type { DialogProps } from '../../app/dialogs.svelte';
  import { live } from '../../app/live.svelte';
  import { screen } from '../../app/screen.svelte';
  import Dialog from '../../ui/Dialog.svelte';
  import Field from '../../ui/Field.svelte';
  import IconButton from '../../ui/IconButton.svelte';
  import Key from '../../ui/Key.svelte';
  import NumberInput from '../../ui/NumberInput.svelte';
  import ProblemText from '../../ui/ProblemText.svelte';
  import { Submission } from '../../ui/submission.svelte';
  import { plansText } from '../words';

  let {
    worldId,
    onprepared,
    onclose,
  }: DialogProps & { worldId?: number; onprepared: (fight: Fight) => void } = $props();

  const t = $derived(plansText[screen.lang]);
  const id = $props.id();
  const roster = live('roster.list');
  const here = live('world.current');
  const submission = new Submission();
  const candidates = $derived(
    (roster.current ?? []).filter(
      (one) => !one.archived && !one.dead && [null, worldId ?? here.current?.world.id].includes(one.worldId),
    ),
  );

  const emptyRow = (): { count: number | undefined; who: string; hidden: boolean } => ({
    count: 1,
    who: '',
    hidden: false,
  });
  let name = $state('');
  let rows = $state([emptyRow()]);

  const sheetOf = (who: string): { id: number } | undefined =>
    candidates.find((one) => fold(one.name) === fold(who.trim()));

  function keepOneEmpty(): void {
    if (rows.at(-1)?.who) rows.push(emptyRow());
  }

  async function onsubmit(event: Event): Promise<void> {
    const arrivals = rows.flatMap(({ who, ...row }) => {
      const known = sheetOf(who);
      return who.trim() ? { ...row, ...(known ? { characterId: known.id } : { name: who }) } : [];
    });
    const reply = await submission.send(event, 'fight.prepare', { name, worldId, arrivals });
    if (!reply.ok) return;
    const done = onprepared;
    onclose();
    done(reply.value);
  }
</script>

<Dialog title={t.addFight} {onclose}>
  <form id="{id}-form" class="stack" {onsubmit}>
    <Field label={t.fightName}>
      <input bind:value={name} aria-invalid={submission.blames('name')} autocomplete="off" />
    </Field>
    <p class="small dim">{t.opponents}</p>
    {#each rows as row, at (at)}
      <div class="row">
        <input
          class="grow"
          list="{id}-names"
          aria-label={t.who(at + 1)}
          placeholder={t.whoHint}
          bind:value={row.who}
          oninput={keepOneEmpty}
        />
        <span class="dim" aria-hidden="true">×</span>
        <NumberInput aria-label={t.howMany(at + 1)} style="width: 3.5rem" bind:value={row.count} />
        <IconButton
          icon={EyeOff}
          class="hides"
          label={t.hidden(at + 1)}
          aria-pressed={row.hidden}
          onclick={() => (row.hidden = !row.hidden)}
        />
      </div>
      {#if row.who.trim() && !sheetOf(row.who)}<p class="small dim">{t.extra}</p>{/if}
    {/each}
    <datalist id="{id}-names">
      {#each candidates as one (one.id)}<option value={one.name}>{one.role}</option>{/each}
    </datalist>
    <p class="small dim">{t.partyJoins}</p>
  </form>
  {#snippet footer()}
    <div class="grow"><ProblemText problem={submission.problem} /></div>
    <button type="submit" form="{id}-form" class="button primary">{t.prepare}<Key chord="Enter" /></button>
  {/snippet}
</Dialog>
