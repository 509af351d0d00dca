<script lang="ts">
  import { untrack } from 'svelte';
  import EyeOff from '~icons/eye-off.svelte';
  import X from '~icons/x.svelte';
  import { shellText } from '@shared/messages/shell';
  import type { TestRequest } from '@shared/rules/test-request';
  import type { Value } from '@main/api';
  import { provideActions } from '../app/actions.svelte';
  import { gameParts } from '../app/game-parts';
  import { live } from '../app/live.svelte';
  import { phones } from '../app/phones.svelte';
  import { screen } from '../app/screen.svelte';
  import { typedDice } from '../ui/DiceField.svelte';
  import { keepFocus } from '../ui/focus';
  import IconButton from '../ui/IconButton.svelte';
  import Key from '../ui/Key.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import Segmented from '../ui/Segmented.svelte';
  import { Submission } from '../ui/submission.svelte';
  import type { Opening } from './panel.svelte';
  import { onPanelKey } from './panel-keys';
  import RollResults from './RollResults.svelte';
  import TestFields from './TestFields.svelte';
  import TestLine from './TestLine.svelte';
  import WhoField from './WhoField.svelte';
  import { rollPanelText } from './words';

  interface Props {
    opening: Opening;
    roster: Value<'roster.atHand'>;
    onclose: () => void;
  }

  let { opening, roster, onclose }: Props = $props();

  const t = $derived(rollPanelText[screen.lang]);
  const submission = new Submission();
  const start = untrack(() => $state.snapshot(opening));
  const game = start.request.game ?? screen.setting.game;
  const { TestOptions } = gameParts()[game];
  const firstScore = screen.setting[game].scores[0]?.id;
  const fromSheet = start.request.characterId !== undefined;
  const offeredId = start.written && untrack(() => roster.find(({ dead }) => !dead)?.id);

  let mode = $state(start.mode);
  let first = $state<TestRequest>({
    characterId: offeredId,
    base: fromSheet || offeredId ? undefined : 50,
    score: start.request.skill ? undefined : firstScore,
    ...start.request,
  });
  let second = $state<TestRequest>({ base: 50, score: start.request.score ?? firstScore });
  let digits = $state<(string | undefined)[]>([]);
  /** Those of the party who make a luck roll instead, for as long as the skill is the same. */
  let lucky = $derived({ skill: first.skill, ids: [] as number[] });
  let secret = $state(start.written?.secret ?? false);
  let purpose = $state(start.written?.purpose ?? '');
  let rolled = $state.raw<number[]>([]);

  const asking = $derived(mode === 'ask');
  const several = $derived(asking || mode === 'party');
  const modes = $derived([
    'single',
    'opposed',
    'party',
    ...(phones.table || asking ? (['ask'] as const) : []),
  ] as const);
  const wholeParty = $derived(roster.filter(({ kind, dead }) => kind === 'player' && !dead));
  /** Opened from one of their sheets, it asks that player alone. */
  let askedIds = $state(
    untrack(() => {
      const ids = wholeParty.map(({ id }) => id);
      return ids.includes(start.request.characterId ?? 0)
        ? ids.filter((id) => id === start.request.characterId)
        : ids;
    }),
  );
  const party = $derived(wholeParty.filter(({ id }) => !asking || askedIds.includes(id)));
  const requests = $derived.by((): TestRequest[] => {
    if (!several) return (mode === 'single' ? [first] : [first, second]).map((one) => ({ ...one, game }));
    const shared = { ...first, game, base: undefined, boneFrom: undefined, asAction: undefined };
    return party.map(({ id }) => ({
      ...shared,
      characterId: id,
      luck: lucky.ids.includes(id),
    }));
  });
  const preview = live('test.preview', () => ({ requests, opposed: mode === 'opposed' }));

  function nameOf(index: number): string | undefined {
    if (mode === 'single') return undefined;
    return roster.find(({ id }) => id === requests[index]?.characterId)?.name ?? t.sides[index];
  }

  function allowLuck(index: number): void {
    if (several) lucky = { ...lucky, ids: [...lucky.ids, party[index]?.id ?? 0] };
    else (index === 0 ? first : second).luck = true;
  }

  async function ask(event: SubmitEvent): Promise<void> {
    const asked = requests.map(({ characterId = 0, ...request }) => ({ ...request, characterId }));
    if ((await submission.send(event, 'ask.create', { requests: asked, secret, purpose })).ok) onclose();
  }

  async function roll(event: SubmitEvent): Promise<void> {
    const tests = requests.map((request, index) => ({ request, dice: typedDice(digits[index]) }));
    const [one = { request: {} }, other = one] = tests;
    const reply =
      mode === 'opposed'
        ? await submission.send(event, 'test.rollOpposed', { first: one, second: other, secret, purpose })
        : mode === 'party'
          ? await submission.send(event, 'test.rollGroup', { tests, secret, purpose })
          : await submission.send(event, 'test.roll', { ...one, secret, purpose });
    if (!reply.ok) return;
    rolled = ('rolls' in reply.value ? reply.value.rolls : [reply.value].flat()).map(({ id }) => id);
    digits = [];
    first.boneFrom = second.boneFrom = undefined;
  }

  provideActions(() => [
    { id: 'roll.close', label: t.close, group: t.group, keys: ['Escape'], run: onclose },
  ]);

  function arrive(panel: HTMLElement): () => void {
    const giveBack = keepFocus(panel);
    panel.querySelector<HTMLElement>(fromSheet ? '[type=submit]' : 'select')?.focus();
    return giveBack;
  }
</script>

<div
  class="floating stack panel"
  role="dialog"
  aria-label={t.title}
  tabindex="-1"
  onkeydown={(event) => onPanelKey(event, onclose)}
  {@attach arrive}
>
  <div class="row">
    <h2>{t.title}</h2>
    <Segmented
      label={t.mode}
      options={modes.map((value) => ({ value, label: t.modes[value] }))}
      bind:value={mode}
    />
    <span class="grow"></span>
    <IconButton icon={X} label={shellText[screen.lang].close} onclick={onclose} />
  </div>
  <form class="stack" onsubmit={asking ? ask : roll}>
    <fieldset class="row wrap" aria-label={mode === 'opposed' ? t.sides[0] : t.modes[mode]}>
      {#if !several}<WhoField label={t.who} bind:request={first} {roster} />{/if}
      <TestFields
        bind:request={first}
        {game}
        sheetless={!several && !first.characterId}
        scoreChosen={start.request.score !== undefined}
      />
      {#if TestOptions}<div class="row edges">
          <TestOptions bind:request={first} bones={!several} />
        </div>{/if}
    </fieldset>
    {#if mode === 'opposed'}
      <fieldset class="row wrap" aria-label={t.sides[1]}>
        <WhoField label={t.against} bind:request={second} {roster} />
        <TestFields bind:request={second} {game} sheetless={!second.characterId} />
        {#if TestOptions}<div class="row edges"><TestOptions bind:request={second} /></div>{/if}
      </fieldset>
    {/if}
    {#if asking}
      <fieldset class="row wrap" aria-label={t.who}>
        {#each wholeParty as { id, name } (id)}
          <label class="row asked"><input type="checkbox" value={id} bind:group={askedIds} />{name}</label>
        {/each}
      </fieldset>
    {/if}
    <div class="tests">
      {#each requests.keys() as index (index)}
        <TestLine
          preview={preview.current?.tests[index]}
          who={nameOf(index)}
          wins={preview.current?.wins?.[index]}
          diceless={asking}
          bind:digits={digits[index]}
          onluck={() => {
            allowLuck(index);
          }}
        />
      {:else}
        <p class="dim">{t.noParty}</p>
      {/each}
    </div>
    <ProblemText problem={submission.problem ?? preview.problem} />
    <div class="row">
      <input class="grow" aria-label={t.purpose} placeholder={t.purpose} bind:value={purpose} />
      <button type="button" class="button hides" aria-pressed={secret} onclick={() => (secret = !secret)}>
        <EyeOff size={14} />{t.secret}
      </button>
      <button type="submit" class="button primary" disabled={requests.length === 0}>
        {asking ? t.modes.ask : digits.some(Boolean) ? t.useDice : t.roll}<Key chord="Enter" />
      </button>
    </div>
  </form>
  <RollResults ids={rolled} />
</div>

<style>
  /* Anchored by its top, so that a result arriving under the Roll button never moves the button. */
  .panel {
    position: absolute;
    z-index: 10;
    top: 44px;
    left: max(50% - 2vw, 240px + min(21rem, 26vw));
    width: min(42rem, 52vw);
    max-height: calc(100% - 52px);
    padding: 10px 14px 14px;
    overflow-y: auto;
    translate: -50%;
    outline: 0;
  }

  @media (height < 700px) {
    .panel {
      top: 0;
      max-height: 100%;
    }
  }

  fieldset {
    padding: 0;
    border: 0;
  }

  fieldset > :global(.grow) {
    flex-basis: 6rem;
  }

  .asked {
    gap: 4px;
    margin-right: 6px;
  }

  .edges {
    width: 100%;
  }

  .tests {
    display: grid;
    gap: 4px;
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
