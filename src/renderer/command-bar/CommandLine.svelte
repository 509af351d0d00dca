<script lang="ts">
  import { flushSync, tick, untrack } from 'svelte';
  import ChevronRight from '~icons/chevron-right.svelte';
  import Dices from '~icons/dices.svelte';
  import { matches, wordsOf } from '@shared/language/text';
  import { shellText } from '@shared/messages/shell';
  import type { Input } from '@main/api';
  import { allActions, provideActions, runAction } from '../app/actions.svelte';
  import { settled } from '../app/bridge.svelte';
  import { keyName } from '../app/keys';
  import { kindText } from '../app/kind-words';
  import { live } from '../app/live.svelte';
  import { notifyProblem } from '../app/notices.svelte';
  import { openPlace } from '../app/places';
  import { route } from '../app/route.svelte';
  import { sayRolled } from '../app/say-rolled';
  import { explained } from '../app/explain';
  import { screen } from '../app/screen.svelte';
  import { closePrompt, offered } from '../prompts/prompt.svelte';
  import { openRoll } from '../rolls/panel.svelte';
  import { rollPanelText } from '../rolls/words';
  import Combobox, { type Suggestion } from '../ui/Combobox.svelte';
  import { releaseFocus } from '../ui/focus';
  import Key from '../ui/Key.svelte';
  import { Submission } from '../ui/submission.svelte';
  import LineReading from './LineReading.svelte';
  import { earlierLines, rememberLine } from './recall';
  import { barText } from './words';

  let { hidden }: { hidden: boolean } = $props();

  const t = $derived(barText[screen.lang]);
  const actionsShown = 8;
  const submission = new Submission();

  let input = $state<HTMLInputElement>();
  let line = $state('');
  let characterId = $state<number>();
  let noteId = $state<number>();
  /** How far back ↑ has gone; −1 while the line is the GM's own typing. */
  let recalled = $state(-1);
  let entered: Input<'bar.run'> | null = null;
  /** Lines run in the order they were entered. */
  let running = Promise.resolve();

  const answer = live('bar.read', () =>
    line.trim() ? { line, lang: screen.lang, characterId, noteId } : null,
  );
  const reading = $derived(answer.current?.reading);
  const preview = $derived(reading?.ok ? reading.value : null);

  function setLine(text: string): void {
    line = text;
    entered = null;
    submission.problem = null;
    recalled = -1;
    if (!text) characterId = noteId = undefined;
  }

  const completions: Suggestion[] = $derived(
    (answer.current?.completions ?? []).map((completion) => ({
      label: completion.label,
      hint: 'Tab',
      pick: () => {
        setLine(completion.line);
        characterId = completion.characterId ?? characterId;
      },
    })),
  );

  const actions: Suggestion[] = $derived(
    (preview || wordsOf(line).length === 0 ? [] : allActions())
      .filter(({ label, disabled }) => !disabled && matches(label, line))
      .sort((a, b) => a.label.length - b.label.length)
      .slice(0, actionsShown)
      .map((action) => ({
        label: action.label,
        hint: action.keys?.[0] && keyName(action.keys[0], screen.lang),
        pick: () => {
          setLine('');
          releaseFocus();
          return runAction(action);
        },
      })),
  );

  const titles: (Suggestion & { completes: boolean })[] = $derived(
    (answer.current?.titles ?? []).map((title) => ({
      label: title.name,
      hint: title.kind === 'table' ? t.randomTable : t.look(kindText[screen.lang].kinds[title.kind]),
      completes: title.kind === 'table',
      pick: () => {
        setLine(title.kind === 'table' ? title.line : '');
        if (title.kind === 'table') noteId = title.noteId;
        else {
          releaseFocus();
          openPlace(title.place);
        }
      },
    })),
  );

  const suggestions = $derived(recalled < 0 ? [...completions, ...actions, ...titles] : []);
  // A line that reads well runs on Enter. Otherwise Enter takes the first suggestion, which is shown as such.
  let highlighted = $derived(!preview && suggestions.length > 0 ? 0 : -1);
  const problem = $derived.by(() => {
    if (submission.problem || reading?.ok !== false) return submission.problem;
    const isTitle = titles.length > 0 && ['line.unknownWord', 'table.unknown'].includes(reading.problem.code);
    return isTitle || actions.length > 0 ? null : reading.problem;
  });
  /** What Tab takes. */
  const completion = $derived.by(() => {
    const all = [
      ...completions,
      ...titles.filter(({ completes, label }) => completes && !line.includes(`${label} `)),
    ];
    return all.find((one) => one === suggestions[highlighted]) ?? all[0];
  });
  const rolls = $derived(preview && 'typed' in preview ? preview : null);

  /** An entered line goes with its answer, in the same frame; or sooner, to make way for more typing. */
  function clearEntered(): void {
    if (entered) flushSync(() => setLine(''));
  }

  function run(event: Event): void {
    event.preventDefault();
    if (entered || !line.trim()) return;
    const sent = (entered = { line, lang: screen.lang, characterId, noteId });
    running = running.finally(() => runEntered(sent));
  }

  async function runEntered(sent: Input<'bar.run'>): Promise<void> {
    await settled();
    const suggestion = entered === sent && suggestions[highlighted];
    if (suggestion) {
      void suggestion.pick();
      return;
    }
    rememberLine(sent.line);
    const reply = await submission.send(null, 'bar.run', sent);
    const onlyShown = !reply.ok && reply.problem.code === 'session.notRecorded';
    if (!reply.ok && (onlyShown || entered !== sent)) notifyProblem(reply.problem);
    if (reply.ok && reply.value && route.page !== 'table') sayRolled(reply.value);
    // The GM has typed on, and ↑ brings this line back.
    if (entered !== sent) submission.problem = null;
    else if (reply.ok || onlyShown) setLine('');
    else entered = null;
  }

  function recall(by: number): void {
    const lines = earlierLines();
    const place = Math.max(-1, Math.min(lines.length - 1, recalled + by));
    setLine(lines[place] ?? '');
    recalled = place;
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter') clearEntered();
    const by = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (by && (!line || recalled >= 0)) recall(by);
    else if (event.key === 'Tab' && !event.shiftKey && completion) completion.pick();
    else if (event.key === 'Escape') {
      setLine('');
      releaseFocus();
    } else return;
    event.preventDefault();
  }

  async function open(): Promise<void> {
    closePrompt();
    await tick();
    input?.focus();
    input?.select();
  }

  $effect(() => {
    const given = offered.line;
    if (!given) return;
    untrack(() => {
      offered.line = '';
      setLine(given);
      void open().then(() => input?.setSelectionRange(given.length, given.length));
    });
  });

  function askForDice(): void {
    if (!line.includes('=')) setLine(`${line.trimEnd()} = `);
    input?.focus();
  }

  provideActions(() => [
    { id: 'bar', label: t.open, group: shellText[screen.lang].everywhere, keys: ['mod+k'], run: open },
  ]);
</script>

<form class={['row', { empty: !line }]} {hidden} data-repeats onsubmit={run}>
  <ChevronRight size={14} />
  <Combobox
    label={t.label}
    placeholder={t.placeholder[screen.setting.game]}
    {suggestions}
    {onkeydown}
    onbeforeinput={({ inputType }) => inputType === 'insertLineBreak' || clearEntered()}
    bind:value={() => line, setLine}
    bind:highlighted
    bind:input
  />
  {#if !line}
    <span class="dim"><Key chord="mod+k" /></span>
    <button type="button" class="button" onclick={() => openRoll()}>
      <Dices size={15} />{t.rollDice}<Key chord="r" />
    </button>
  {:else}
    <output class="row grow">
      {#if problem}
        <span class={['grow clip', submission.problem ? 'bad' : 'dim']} title={explained(problem)}>
          {explained(problem)}
        </span>
      {:else if preview}
        <LineReading {preview} />
      {/if}
    </output>
    {#if preview && !(preview.kind === 'roll' && preview.line === 'task')}
      <button type="submit" class="button primary">
        {rolls
          ? rolls.typed
            ? rollPanelText[screen.lang].useDice
            : t.roll
          : preview.kind === 'journal'
            ? t.write
            : preview.kind === 'ask'
              ? t.ask
              : t.apply}<Key chord="Enter" />
      </button>
      {#if rolls && !rolls.typed}
        <button type="button" class="button" onclick={askForDice}>{t.realDice}<Key chord="=" /></button>
      {/if}
    {/if}
  {/if}
</form>

<style>
  form > :global(svg) {
    color: var(--gold);
  }

  /* The field is as wide as the line, and its reading follows straight on. */
  form > :global(input) {
    flex: none;
    min-width: 6rem;
    max-width: 55%;
    field-sizing: content;
    text-overflow: ellipsis;
  }

  .empty > :global(input) {
    flex: 1;
    max-width: none;
  }
</style>
