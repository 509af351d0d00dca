import { joined } from '../journal/description';
import { decimal, numeral, percent, plural } from '../language/format';
import type { Label, Lang } from '../language/lang';
import type { Game } from '../rules/games';
import {
  sumOf,
  type Odds,
  type Outcome,
  type Pool,
  type SigilVerdict,
  type Term,
  type Test,
} from '../rules/rolls';

const en = {
  success: 'Success',
  failure: 'Failure',
  crucialSuccess: 'Crucial success',
  crucialFailure: 'Crucial failure',
  exceptional: 'Exceptional success',
  critical: 'Critical failure',
  steps: (count: number) => plural.en(count, 'step'),
  successes: (count: number) => plural.en(count, 'success', 'successes'),
  dice: (count: number) => plural.en(count, 'die', 'dice'),
  against: 'against',
  wins: 'Wins',
  loses: 'Does not win',
  test: 'Test',
  pool: 'Pool',
  target: 'target',
  advantage: 'advantage',
  disadvantage: 'disadvantage',
  odds: {
    success: 'success',
    crucialSuccess: 'crucial success',
    crucialFailure: 'crucial failure',
    exceptional: 'exceptional',
    critical: 'critical',
    task: 'to finish',
    mean: 'on average',
  },
};

const fr: typeof en = {
  success: 'Réussite',
  failure: 'Échec',
  crucialSuccess: 'Réussite cruciale',
  crucialFailure: 'Échec crucial',
  exceptional: 'Réussite exceptionnelle',
  critical: 'Échec critique',
  steps: (count) => plural.fr(count, 'palier'),
  successes: (count) => plural.fr(count, 'réussite'),
  dice: (count) => plural.fr(count, 'dé'),
  against: 'contre',
  wins: 'L’emporte',
  loses: 'Ne l’emporte pas',
  test: 'Test',
  pool: 'Réserve',
  target: 'seuil',
  advantage: 'avantage',
  disadvantage: 'désavantage',
  odds: {
    success: 'de réussite',
    crucialSuccess: 'réussite cruciale',
    crucialFailure: 'échec crucial',
    exceptional: 'exceptionnelle',
    critical: 'critique',
    task: 'd’aboutir',
    mean: 'en moyenne',
  },
};

export const rollWords = { en, fr };

/** The words for each game's best and worst verdicts. */
export const remarkableVerdicts = {
  sigil: ['crucialSuccess', 'crucialFailure'],
  sum: ['exceptional', 'critical'],
} as const satisfies Record<Game, unknown>;

/** `66 − 30`, or with `named`, `Empathy 66 − very hard 30`. */
export function addendsOf(terms: Term[], lang: Lang, named: boolean): string {
  const written = terms.map(({ amount, name }, index) => {
    const sign = index === 0 ? '' : amount < 0 ? '− ' : '+ ';
    const figure = index === 0 ? numeral(amount) : Math.abs(amount);
    return named && name ? `${sign}${name[lang]} ${figure}` : `${sign}${figure}`;
  });
  return written.join(' ');
}

export function workingOf(terms: Term[], lang: Lang, named = false): string {
  return addendsOf(terms, lang, named) + (terms.length > 1 ? ` = ${numeral(sumOf(terms))}` : '');
}

export function testWorking(test: Test, lang: Lang, named = false): string {
  const t = rollWords[lang];
  const bare = test.terms.length < 2 && !(named && test.terms[0]?.name);
  const working = bare ? `${t.target} ${numeral(test.target)}` : workingOf(test.terms, lang, named);
  return joined([working, test.kind === 'sigil' && test.edge !== 'none' && t[test.edge]]);
}

export function titleOf(title: Label[], lang: Lang): string {
  return title.map((part) => part[lang]).join(', ');
}

/** As the dice read: `07`, `00`. */
function percentile(roll: number): string {
  return String(roll).padStart(2, '0');
}

function sigilVerdict({ success, crucial }: SigilVerdict, lang: Lang): string {
  const t = rollWords[lang];
  if (crucial) return success ? t.crucialSuccess : t.crucialFailure;
  return success ? t.success : t.failure;
}

/** The figure and the verdict of the same dice read the other way round, where that counts. */
export function otherOrderOf(outcome: Outcome, lang: Lang): [string, string] | null {
  const other = outcome.kind === 'sigil' ? outcome.other : null;
  return other && [percentile(other.roll), sigilVerdict(other, lang)];
}

function poolWorking({ size, faces }: Pool, lang: Lang): string {
  return faces?.length ? faces.join(' ') : rollWords[lang].dice(size);
}

export interface OutcomeWords {
  what: string;
  figure: string;
  verdict: string;
  working: string;
}

export function wordOutcome(outcome: Outcome, lang: Lang): OutcomeWords {
  const t = rollWords[lang];
  switch (outcome.kind) {
    case 'sigil':
    case 'sum': {
      const test = {
        what: titleOf(outcome.title, lang) || t.test,
        figure: percentile(outcome.roll),
        working: testWorking(outcome, lang),
      };
      if (outcome.kind === 'sigil') return { ...test, verdict: sigilVerdict(outcome, lang) };
      const ordinary = outcome.success ? t.success : t.failure;
      const verdict = outcome.exceptional ? t.exceptional : outcome.critical ? t.critical : ordinary;
      return { ...test, verdict: outcome.luck ? verdict : `${verdict}, ${t.steps(outcome.steps)}` };
    }
    case 'pool': {
      const { pool, against, success } = outcome;
      const versus =
        against && `${success ? t.wins : t.loses}, ${pool.successes} ${t.against} ${against.successes}`;
      return {
        what: `${t.pool} ${pool.size}${against ? ` ${t.against} ${against.size}` : ''}`,
        figure: String(pool.successes),
        verdict: versus ?? t.successes(pool.successes),
        working: (against ? [pool, against] : [pool]).map((side) => poolWorking(side, lang)).join(' / '),
      };
    }
    case 'plain': {
      const { formula: what, faces, total, totals } = outcome;
      if (!totals) return { what, figure: numeral(total), verdict: '', working: faces.join(' ') };
      const each = faces.length / totals.length;
      return {
        what,
        figure: `${totals.length}×`,
        verdict: totals.map(numeral).join(', '),
        working: totals
          .map((_, index) => faces.slice(index * each, (index + 1) * each).join(' '))
          .join(' / '),
      };
    }
  }
}

/** Each figure with what it is the chance of, the main one first. */
export function wordOdds(odds: Odds, lang: Lang): [figure: string, of: string][] {
  const t = rollWords[lang].odds;
  const { kind, ...figures } = odds;
  return (Object.entries(figures) as [keyof typeof t, number][])
    .sort(([a], [b]) => Number(b === 'success') - Number(a === 'success'))
    .map(([key, value]) => [
      key === 'mean' ? decimal(value, lang) : percent(value, lang),
      t[kind === 'task' ? kind : key],
    ]);
}
