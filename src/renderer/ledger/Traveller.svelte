<script lang="ts">
  import { tick } from 'svelte';
  import Pencil from '~icons/pencil.svelte';
  import Undo2 from '~icons/undo-2.svelte';
  import { currencies, type Currency } from '@shared/campaign/worlds';
  import { signed } from '@shared/language/format';
  import { act } from '../app/call';
  import { live } from '../app/live.svelte';
  import { hrefOf } from '../app/route.svelte';
  import { screen } from '../app/screen.svelte';
  import IconButton from '../ui/IconButton.svelte';
  import NumberInput from '../ui/NumberInput.svelte';
  import ProblemText from '../ui/ProblemText.svelte';
  import { Submission } from '../ui/submission.svelte';
  import LineEditor from './LineEditor.svelte';
  import Passport from './Passport.svelte';
  import Raise from './Raise.svelte';
  import SessionChoice from './SessionChoice.svelte';
  import { ledgerText, lineText } from './words';

  let { characterId }: { characterId: number } = $props();

  const t = $derived(ledgerText[screen.lang]);
  const ledger = live('ledger.get', () => ({ characterId }));
  const submission = new Submission();
  const latest = 6;

  let currency = $state<Currency>('experience');
  let amount = $state<number>();
  let reason = $state('');
  let sessionId = $state<number | null>(null);
  let showAll = $state(false);
  let editedId = $state<number>();
  let section = $state<HTMLElement>();

  /** The focus goes back to the line, or to the form if the line has gone. */
  async function leaveEditor(): Promise<void> {
    const id = editedId;
    editedId = undefined;
    await tick();
    (section?.querySelector<HTMLElement>(`[data-line="${id}"]`) ?? section?.querySelector('input'))?.focus();
  }

  async function write(event: Event, change: number): Promise<void> {
    const input = {
      characterIds: [characterId],
      currency,
      amount: change,
      reason,
      sessionId: sessionId ?? undefined,
    };
    if ((await submission.send(event, 'ledger.award', input)).ok) [amount, reason] = [undefined, ''];
  }

  /** The button goes with the last level, or with the skill. */
  async function trade(event: Event, name: 'ledger.buy' | 'ledger.refund', skillId: string): Promise<void> {
    const row = (event.currentTarget as HTMLElement).closest('li');
    await act(name, { characterId, skillId });
    if (document.activeElement === document.body) row?.querySelector('button')?.focus();
  }
</script>

{#if ledger.current}
  {const { world, skills, lines, spent, ...held } = $derived(ledger.current)}
  <section bind:this={section} class="stack" aria-label={t.ledger}>
    <h3>{t.ledger}</h3>
    <dl class="row wrap">
      {#each currencies as each (each)}
        <div class="grow">
          <dt class="small dim">{t.currencies[each]}</dt>
          <dd>
            <span class="figure">{held[each]}</span>
            {#if each === 'dream' && spent > 0}<span class="small dim">{t.spent(spent)}</span>{/if}
          </dd>
        </div>
      {/each}
    </dl>

    <form class="row wrap" onsubmit={(event) => write(event, amount ?? 0)}>
      <NumberInput
        bind:value={amount}
        signed
        aria-label={t.amount}
        placeholder="0"
        aria-invalid={submission.blames('amount')}
      />
      <select bind:value={currency} aria-label={t.points}>
        {#each currencies as each (each)}<option value={each}>{t.currencies[each]}</option>{/each}
      </select>
      <input class="reason" bind:value={reason} aria-label={t.reason} placeholder={t.reason} />
      <SessionChoice bind:sessionId none={t.latestSession} />
      <span class="row">
        <button class="button">{t.award}</button>
        <button type="button" class="button" onclick={(event) => write(event, -Math.abs(amount ?? 0))}>
          {t.spend}
        </button>
      </span>
    </form>
    <ProblemText problem={submission.problem} />
    {#if lines.some((line) => line.currency === 'experience')}<Raise {characterId} />{/if}

    <h4 class="eyebrow clip">{t.skillsOf(world.name)}</h4>
    {#if skills.length === 0}
      <p class="small dim">{t.noSkills} <a href={hrefOf('worlds', world.id)}>{t.addSkills}</a></p>
    {/if}
    <ul>
      {#each skills as { id: skillId, name, level, formerLevel, price, paid, forSale } (skillId)}
        <li class="row">
          <span class="clip">{name[screen.lang]}</span>
          <span class="grow">
            {#if level > 0}<span class="chip">{t.level(level)}</span>
            {:else if formerLevel > 0}<span class="small dim">{t.formerly(formerLevel)}</span>{/if}
          </span>
          {#if level > 0 || paid > 0}
            <IconButton
              icon={Undo2}
              label={t.refund(name[screen.lang], paid)}
              data-repeats
              onclick={(event) => trade(event, 'ledger.refund', skillId)}
            />
          {/if}
          {#if forSale}
            <button
              class="button"
              aria-label={t.buyNamed(name[screen.lang], price)}
              data-repeats
              onclick={(event) => trade(event, 'ledger.buy', skillId)}
            >
              {t.buy(price)}
            </button>
          {/if}
        </li>
      {/each}
    </ul>

    <ol>
      {#each showAll ? lines : lines.slice(0, latest) as line (line.id)}
        <li class="row">
          {#if line.id === editedId}<LineEditor {line} ondone={leaveEditor} />{:else}
            <span class={['amount figure', line.amount > 0 && 'good']}>{signed(line.amount)}</span>
            <span class="grow">
              {lineText(line, screen.lang)}
              <span class="small dim">· {t.currencies[line.currency]}</span>
            </span>
            {#if line.sessionId && line.session}
              <a class="small dim" href={hrefOf('sessions', line.sessionId)}>{t.session(line.session)}</a>
            {/if}
            <IconButton
              icon={Pencil}
              label={t.correct}
              data-line={line.id}
              onclick={() => (editedId = line.id)}
            />
          {/if}
        </li>
      {/each}
    </ol>
    {#if lines.length > latest}
      <button class="button quiet" onclick={() => (showAll = !showAll)}>
        {showAll ? t.showFewer : t.showAll(lines.length)}
      </button>
    {/if}
  </section>
  <Passport {characterId} />
{/if}

<style>
  dl > div {
    padding: 6px 10px;
    border-radius: var(--radius);
    background: var(--ground);
  }

  dd .figure {
    font-size: 1.375rem;
  }

  .reason {
    flex: 1 1 7rem;
  }

  li {
    min-height: 32px;
    overflow-wrap: anywhere;
  }

  ol li {
    padding: 3px 0;
    border-top: 1px solid var(--line);
  }

  .amount {
    flex: none;
    min-width: 2.25rem;
    text-align: right;
  }
</style>
