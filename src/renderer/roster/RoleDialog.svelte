<script lang="ts">
  import { strengthNames, strengths, type Strength } from '@shared/campaign/roster';
  import { matches } from '@shared/language/text';
  import type { DialogProps } from '../app/dialogs.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Field from '../ui/Field.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { rosterText } from './words';

  interface Props extends DialogProps {
    usual: Strength;
    onadd: (id: number, strength: Strength) => void;
  }

  let { usual, onadd, onclose }: Props = $props();

  const t = $derived(rosterText[screen.lang]);
  const form = $props.id();
  const submission = new Submission();
  const roles = live('kits.roles', () => ({ lang: screen.lang }));
  let typed = $state('');
  let strength = $derived(usual);

  async function improvise(event: Event, role: string): Promise<void> {
    const made = await submission.send(event, 'character.improvise', { role, strength, lang: screen.lang });
    if (!made.ok) return;
    onadd(made.value.id, strength);
    onclose();
  }
</script>

<Dialog title={t.improviseRole} width="34rem" {onclose}>
  <form id={form} class="stack" onsubmit={(event) => improvise(event, typed)}>
    <Field label={t.role}><input bind:value={typed} placeholder={t.roleHint} autocomplete="off" /></Field>
    <Segmented
      label={t.strength}
      options={strengths.map((value) => ({ value, label: strengthNames[value][screen.lang] }))}
      bind:value={strength}
    />
    <div class="row wrap roles" role="group" aria-label={t.worldRoles}>
      {#each (roles.current ?? []).filter((role) => matches(role, typed)) as role (role)}
        <button type="button" class="button" onclick={(event) => improvise(event, role)}>{role}</button>
      {/each}
    </div>
    <ProblemText problem={submission.problem} />
  </form>
  {#snippet footer()}
    <span class="grow"></span>
    <button class="button primary" {form}>{t.improvise}</button>
  {/snippet}
</Dialog>

<style>
  /* As it is filtered, the dialog must not move under the pointer. */
  .roles {
    align-content: start;
    gap: 5px;
    height: 12rem;
    overflow-y: auto;
  }
</style>
