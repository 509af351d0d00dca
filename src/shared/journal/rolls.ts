import type { Label, Lang } from '../language/lang';
import { wordOutcome } from '../messages/rolls';
import type { Correction, Outcome } from '../rules/rolls';
import { joined, type Description } from './description';

export type RollFacts = { about: 'roll' } & (
  | {
      kind: 'rolled';
      who: string | null;
      outcome: Outcome;
      purpose: Label | null;
      /** Real dice. */
      typed: boolean;
      correction: Correction | null;
      /** Who spent a Bone on it. */
      boneFrom: string | null;
    }
  | { kind: 'opposed'; who: [string | null, string | null]; winner: 0 | 1 | null }
);

const en = {
  reroll: 'reroll',
  swap: 'dice swapped',
  overrule: 'overruled by the GM',
  bone: (who: string) => `a Bone from ${who}`,
  sides: ['Side 1', 'Side 2'],
  beats: ' wins against ',
  nobody: 'Nobody wins the opposed test',
  opposed: 'Opposed test',
};

const fr: typeof en = {
  reroll: 'relance',
  swap: 'dés inversés',
  overrule: 'tranché par le MJ',
  bone: (who) => `un os dépensé par ${who}`,
  sides: ['Camp 1', 'Camp 2'],
  beats: ' l’emporte sur ',
  nobody: 'Personne ne remporte le test opposé',
  opposed: 'Test opposé',
};

export function describeRoll(facts: RollFacts, lang: Lang): Description {
  const t = { en, fr }[lang];
  if (facts.kind === 'opposed') {
    if (facts.winner === null) return { style: 'event', title: [t.nobody] };
    const side = (index: number): { name: string } => ({ name: facts.who[index] ?? t.sides[index] ?? '' });
    return {
      style: 'event',
      title: [side(facts.winner), t.beats, side(1 - facts.winner)],
      detail: t.opposed,
    };
  }
  const { who, outcome, purpose, correction, boneFrom } = facts;
  const { what, figure, verdict, working } = wordOutcome(outcome, lang);
  const announced = joined([what, purpose?.[lang]]);
  return {
    style: 'event',
    title: who ? [{ name: who }, ` · ${announced}`] : [announced],
    figure,
    verdict,
    tone: outcome.kind === 'plain' ? undefined : outcome.success ? 'good' : 'bad',
    detail: joined([working, correction && t[correction], boneFrom && t.bone(boneFrom)]),
  };
}
