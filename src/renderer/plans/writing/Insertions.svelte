<script lang="ts">
  import { tick } from 'svelte';
  import Plus from '~icons/plus.svelte';
  import { writeLink, type Note } from '@shared/campaign/notes';
  import type { Attempt } from '@shared/problems';
  import { openDialog } from '../../app/dialogs.svelte';
  import { pickFiles } from '../../app/files/pick';
  import { screen } from '../../app/screen.svelte';
  import type { Placing } from '../../notes/editor/inserting';
  import { addPictures } from '../../pictures/add';
  import { openSheet } from '../../roster/commands';
  import { openTaskEditor } from '../../tasks/editor/open';
  import type { Submission } from '../../ui/submission.svelte';
  import LineForm from '../LineForm.svelte';
  import { plansText } from '../words';

  /** Makes what a plan needs, in the plan's world, and links it at the cursor. */
  let { note, insert }: { note: Note; insert: (markdown: string, how: Placing) => void } = $props();

  const t = $derived(plansText[screen.lang]);
  const worldId = $derived(note.worldId ?? undefined);

  let asking = $state<'npc' | 'secret'>();

  let row = $state<HTMLElement>();

  /** The form took the place of its button, which gets the focus back unless a sheet has it. */
  async function stopAsking(): Promise<void> {
    const asked = asking;
    asking = undefined;
    await tick();
    if (document.activeElement?.matches('body, main'))
      row?.querySelector<HTMLElement>(`[name=${asked}]`)?.focus();
  }

  const cardOf =
    (kind: 'fight' | 'task' | 'picture') =>
    ({ id, name }: { id: number; name: string }) =>
      insert(writeLink({ kind, id, name }), 'line');

  async function addPicture(): Promise<void> {
    const files = await pickFiles({ accept: 'image/*', multiple: true });
    (await addPictures(files, { noteId: note.id })).forEach(cardOf('picture'));
  }

  async function addNpc(form: Submission, name: string): Promise<Attempt<unknown>> {
    const made = await form.send(null, 'character.create', { name, worldId });
    if (made.ok) {
      insert(writeLink({ kind: 'character', id: made.value.id, name: made.value.name }), 'words');
      await openSheet(made.value.id);
    }
    return made;
  }

  function addSecret(form: Submission, text: string): Promise<Attempt<unknown>> {
    return form.send(null, 'plan.addSecret', { noteId: note.id, text, lang: screen.lang });
  }
</script>

{#snippet button(word: string, label: string, onclick: () => unknown, name?: typeof asking)}
  <button type="button" class="button" aria-label={label} {name} {onclick}><Plus size={14} />{word}</button>
{/snippet}

<div class="row wrap" role="group" aria-label={t.insert} bind:this={row}>
  {#if asking === 'npc'}
    <LineForm label={t.addNpc} hint={t.npcHint} send={addNpc} onclose={stopAsking} />
  {:else if asking === 'secret'}
    <LineForm label={t.secret} hint={t.secretHint} send={addSecret} onclose={stopAsking} />
  {:else}
    {@render button(t.scene, t.addScene, () => insert('## ', 'heading'))}
    {@render button(t.secret, t.addSecret, () => (asking = 'secret'), 'secret')}
    {@render button(t.npc, t.addNpc, () => (asking = 'npc'), 'npc')}
    {@render button(t.fight, t.addFight, () =>
      openDialog(import('./FightDialog.svelte'), { worldId, onprepared: cardOf('fight') }),
    )}
    {@render button(t.task, t.addTask, () => openTaskEditor({ onprepared: cardOf('task') }))}
    {@render button(t.picture, t.addPicture, addPicture)}
  {/if}
</div>

<style>
  div {
    gap: 4px;
  }

  .button {
    gap: 3px;
    padding: 0 9px 0 6px;
  }
</style>
