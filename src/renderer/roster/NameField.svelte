<script lang="ts">
  import type { RosterKind } from '@shared/campaign/roster';
  import { settled } from '../app/bridge.svelte';
  import { live } from '../app/live.svelte';
  import { screen } from '../app/screen.svelte';
  import { releaseFocus } from '../ui/focus';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import { rosterText } from './words';

  interface Props {
    /** What the list is filtered by. */
    filter: string;
    /** The first character that the filter leaves. */
    firstId: number | undefined;
    /** Where a new NPC lives, if not in the current world. */
    worldId?: number | null;
    /** A character was chosen or created. */
    onopen: (id: number) => void;
  }

  // One field filters and creates: a name that nobody has is a new NPC.
  let { filter = $bindable(), firstId, worldId, onopen }: Props = $props();

  const t = $derived(rosterText[screen.lang]);
  const submission = new Submission();

  let input: HTMLInputElement;
  /** While it is set, the field is only for a name. */
  let naming = $state<RosterKind | null>(null);
  let name = $state('');
  const typed = $derived(naming ? name : filter);
  const archived = live('roster.archived', () => (typed.trim() ? { name: typed } : null));
  /** Enter takes a listed character, then one of that very name from the archive, and only then makes one. */
  const listedId = $derived(naming ? undefined : firstId);
  const twinId = $derived(listedId ? undefined : archived.current?.find(({ same }) => same)?.id);

  export function focus(kind: RosterKind | null = null): void {
    if (kind && !naming) [name, filter] = [filter, ''];
    naming = kind;
    input.focus();
    input.select();
  }

  function type(text: string): void {
    if (naming) name = text;
    else filter = text;
    submission.problem = null;
  }

  async function create(): Promise<void> {
    const kind = naming ?? 'npc';
    const given = typed;
    const home = kind === 'player' || worldId === undefined ? {} : { worldId };
    // Emptied at once, so that a second Enter makes no twin.
    type('');
    const made = await submission.send(null, 'character.create', { name: given, kind, ...home });
    if (!made.ok) {
      if (naming) name = given;
      else filter = given;
      // A party is typed in one go, so the field stays for the next name.
    } else if (kind === 'player') input.focus();
    else onopen(made.value.id);
  }

  async function restore(id: number): Promise<void> {
    type('');
    const done = await submission.send(null, 'characters.change', { ids: [id], patch: { archived: false } });
    if (done.ok && naming !== 'player') onopen(id);
  }

  async function enter(creating: boolean): Promise<void> {
    await settled();
    if (!typed.trim()) releaseFocus();
    else if (!creating && listedId) onopen(listedId);
    else if (!creating && twinId) await restore(twinId);
    else await create();
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.isComposing || !['Enter', 'Escape'].includes(event.key)) return;
    event.preventDefault();
    if (event.key === 'Enter') void enter(event.shiftKey);
    else {
      type('');
      releaseFocus();
    }
  }
</script>

<div class="stack">
  <input
    bind:this={input}
    bind:value={() => typed, type}
    aria-label={naming ? t.nameOf[naming] : t.filter}
    placeholder={naming ? t.nameOf[naming] : t.filterHint}
    autocomplete="off"
    spellcheck="false"
    maxlength="200"
    {onkeydown}
    onblur={() => {
      if (!name) naming = null;
    }}
  />
  <ProblemText problem={submission.problem} />
  {#if typed.trim()}
    {#each archived.current ?? [] as { id, name: archivedName } (id)}
      <button type="button" class="button" title={t.restoreNamed(archivedName)} onclick={() => restore(id)}>
        <span class="grow clip">{t.restoreNamed(archivedName)}</span>
        {#if id === twinId}<Key chord="Enter" />{/if}
      </button>
    {/each}
    <button type="button" class="button" onclick={create}>
      <span class="grow clip">{t.createNamed(typed.trim())}</span>
      <Key chord={listedId || twinId ? 'shift+Enter' : 'Enter'} />
    </button>
  {/if}
</div>

<style>
  .stack {
    gap: 4px;
  }

  button {
    text-align: left;
  }
</style>
