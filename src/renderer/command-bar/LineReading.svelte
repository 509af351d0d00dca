<script lang="ts">
  import { formatMoment, formatSpan, minutesIn } from '@shared/campaign/world-time';
  import { joined } from '@shared/journal/description';
  import { oracleWords } from '@shared/journal/random-tables';
  import { formatList } from '@shared/language/format';
  import { testWorking, titleOf, wordOutcome } from '@shared/messages/rolls';
  import type { BarPreview } from '@main/campaign/command-bar/operations';
  import { explained } from '../app/explain';
  import { screen } from '../app/screen.svelte';
  import { conditionText } from '../condition/words';
  import OddsText from '../rolls/OddsText.svelte';
  import { barText } from './words';

  let { preview }: { preview: BarPreview } = $props();

  const t = $derived(barText[screen.lang]);

  const reading = $derived.by((): string => {
    const { lang } = screen;
    switch (preview.kind) {
      case 'journal':
        return preview.secret ? t.secretJournal : t.journal;
      case 'table':
        return joined([preview.name, preview.die, preview.secret ? t.secretUnless : t.public]);
      case 'oracle': {
        const { question, chance, secret } = preview;
        return joined([oracleWords[lang].terms(chance), question, secret ? t.secretUnless : t.public]);
      }
      case 'ask':
        return joined([
          t.asks(formatList(preview.who, lang)),
          titleOf(preview.title, lang),
          preview.purpose,
          preview.secret && t.secret,
        ]);
      case 'health':
        return `${preview.who} · ${preview.before.name[lang]} ${preview.before.current} → ${preview.after}`;
      case 'count':
        return joined([
          preview.who ?? t.party,
          `${preview.name} ${preview.before} → ${preview.after}`,
          preview.secret && t.secret,
        ]);
      case 'time':
        return [preview.before, preview.after]
          .flatMap((minute) => (minute === null ? [] : formatMoment(minute, lang)))
          .join(' → ');
      case 'state': {
        const { who, gained, state, rounds, hours } = preview;
        return joined([
          `${who} ${gained ? t.gains : t.loses} ${state[lang]}`,
          rounds ? conditionText[lang].rounds(rounds) : null,
          hours ? formatSpan(hours * minutesIn.hour, lang) : null,
        ]);
      }
      case 'roll': {
        const { who, test, line, purpose, secret } = preview;
        if (!test) return joined([t.dice[line === 'pool' ? line : 'plain'], purpose, secret && t.secret]);
        // A skill that adds nothing is not in the working, and still has to be seen.
        const unseen = test.title.filter((part) => !test.terms.some(({ name }) => name?.en === part.en));
        return joined([
          who,
          titleOf(unseen, lang),
          testWorking(test, lang, true),
          purpose,
          secret && t.secret,
        ]);
      }
    }
  });
</script>

<span class={['reading clip', 'secret' in preview && preview.secret ? 'secret' : 'dim']} title={reading}>
  {reading}
</span>
{#if preview.kind === 'roll'}
  <span class="clip outcome">
    {#if preview.typed?.ok}
      {const outcome = $derived(preview.typed.value)}
      {const words = $derived(wordOutcome(outcome, screen.lang))}
      <strong class={outcome.kind === 'plain' ? undefined : outcome.success ? 'good' : 'bad'}>
        {joined([words.figure, words.verdict])}
      </strong>
    {:else if preview.typed}
      <span class="dim">{explained(preview.typed.problem)}</span>
    {:else if preview.odds}
      <OddsText odds={preview.odds} />
    {/if}
  </span>
{/if}

<style>
  .reading {
    flex: 1 1 auto;
  }

  .outcome {
    flex: 0 3 auto;
  }
</style>
