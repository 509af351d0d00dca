import type { Blow, Declaration, Footing, Initiative } from '../campaign/fights';
import { formatTally, numeral, plural } from '../language/format';
import type { Lang } from '../language/lang';
import { addendsOf, rollWords, workingOf } from '../messages/rolls';
import { shareNames } from '../rules/games';
import { joined, type Description } from './description';

/** How one combatant came out of a fight. */
export interface Fate {
  who: string;
  fate: 'standing' | 'down' | 'fled' | 'surrendered';
}

export type FightFacts = { about: 'fight' } & (
  | { kind: 'round'; fight: string; round: number }
  /** `preparing` is the id of a fight that has not begun. A correction finds its line by `fightId` and `round`. */
  | {
      kind: 'initiative';
      who: string;
      initiative: Initiative;
      preparing?: number;
      fightId?: number;
      round?: number;
    }
  /** In Sum, what a player declared from their phone. A change in the same round takes its place. */
  | ({ kind: 'declared'; who: string; target: string; fightId: number; round: number } & Pick<
      Declaration,
      'action' | 'note'
    >)
  /** In Sum, what they did instead of attacking. */
  | { kind: 'action'; who: string; text: string }
  | { kind: 'blow'; who: string; target: string; blow: Blow; felled: boolean }
  | { kind: 'footing'; who: string; footing: Footing }
  /** `count` copies of one model arrive as one. */
  | { kind: 'joined'; who: string; count: number }
  | { kind: 'revealed'; who: string }
  /** `fates` leaves out whoever was still hidden. */
  | { kind: 'ended'; fight: string; rounds: number; fates: Fate[]; leftBehind: boolean }
);

const en = {
  fight: 'Fight',
  theFight: 'The fight',
  round: (round: number) => `Round ${round}`,
  initiative: ' · initiative',
  declares: {
    melee: ' declares melee on ',
    ranged: ' declares a shot at ',
    other: ' declares another action',
  },
  hits: ' hits ',
  shoots: ' shoots ',
  misses: ' misses ',
  crucial: 'crucial',
  corrected: 'corrected by the GM',
  felled: 'Down',
  aim: { none: '', limb: 'aimed', head: 'at the head' },
  footing: {
    ready: ' is back in the fight',
    surprised: ' is surprised',
    fled: ' flees',
    surrendered: ' surrenders',
  },
  joined: (count: number) => (count > 1 ? ` × ${count} join the fight` : ' joins the fight'),
  revealed: ' appears',
  // With no verb, since a fight's name may be a plural.
  ended: (rounds: number) => `, over after ${plural.en(rounds, 'round')}`,
  leftBehind: ', left behind',
  fates: { standing: 'Standing:', down: 'Down:', fled: 'Fled:', surrendered: 'Surrendered:' },
};

const fr: typeof en = {
  fight: 'Combat',
  theFight: 'Le combat',
  round: (round) => `Round ${round}`,
  initiative: ' · initiative',
  declares: {
    melee: ' annonce la mêlée contre ',
    ranged: ' annonce un tir sur ',
    other: ' annonce une autre action',
  },
  hits: ' touche ',
  shoots: ' atteint ',
  misses: ' manque ',
  crucial: 'crucial',
  corrected: 'corrigé par le MJ',
  felled: 'À terre',
  aim: { none: '', limb: 'tir visé', head: 'à la tête' },
  footing: {
    ready: ' reprend le combat',
    surprised: ' subit la surprise',
    fled: ' prend la fuite',
    surrendered: ' se rend',
  },
  joined: (count) => (count > 1 ? ` × ${count} rejoignent le combat` : ' rejoint le combat'),
  revealed: ' se montre',
  ended: (rounds) => `, fin après ${plural.fr(rounds, 'round')}`,
  leftBehind: ', en suspens',
  fates: { standing: 'Debout :', down: 'À terre :', fled: 'En fuite :', surrendered: 'Reddition :' },
};

export function initiativeWorking({ faces, terms }: Initiative, lang: Lang, named = true): string {
  return joined([faces.length > 1 && faces.join(' '), terms.length > 1 && workingOf(terms, lang, named)]);
}

function blowWorking(blow: Blow, lang: Lang): string {
  const t = { en, fr }[lang];
  const damage = blow.hit && addendsOf(blow.terms, lang, true);
  if (blow.game === 'sigil') return joined([blow.crucial && t.crucial, damage]);
  const share = shareNames[blow.action === 'melee' ? 'technique' : 'precision'][lang];
  const contest = `${share} ${blow.attack.successes} ${rollWords[lang].against} ${blow.defence.successes}`;
  return joined([contest, t.aim[blow.aim], blow.aim !== 'none' && blow.note, damage]);
}

export function describeFight(facts: FightFacts, lang: Lang): Description {
  const t = { en, fr }[lang];
  switch (facts.kind) {
    case 'round':
      return {
        style: 'heading',
        title: [joined([facts.round === 1 && (facts.fight || t.fight), t.round(facts.round)])],
      };
    case 'initiative':
      return {
        style: 'event',
        figure: numeral(facts.initiative.total),
        title: [{ name: facts.who }, t.initiative],
        detail: initiativeWorking(facts.initiative, lang, false),
      };
    case 'blow': {
      const { blow } = facts;
      const hits = blow.game === 'sum' && blow.action === 'ranged' ? t.shoots : t.hits;
      return {
        style: 'event',
        figure: blow.hit ? numeral(0 - blow.damage) : '–',
        tone: blow.hit ? 'bad' : undefined,
        title: [{ name: facts.who }, blow.hit ? hits : t.misses, { name: facts.target }],
        verdict: facts.felled ? t.felled : undefined,
        detail: joined([blowWorking(blow, lang), blow.corrected && t.corrected]),
      };
    }
    case 'declared':
      return {
        style: 'event',
        title: [
          { name: facts.who },
          t.declares[facts.action],
          ...(facts.target ? [{ name: facts.target }] : []),
        ],
        detail: facts.note,
      };
    case 'action':
      return { style: 'event', title: [{ name: facts.who }, ` · ${facts.text}`] };
    case 'footing':
      return { style: 'event', title: [{ name: facts.who }, t.footing[facts.footing]] };
    case 'joined':
      return { style: 'event', title: [{ name: facts.who }, t.joined(facts.count)] };
    case 'revealed':
      return { style: 'event', title: [{ name: facts.who }, t.revealed] };
    case 'ended': {
      const groups = Object.entries(t.fates).map(([fate, heading]) => {
        const names = facts.fates.filter((one) => one.fate === fate).map(({ who }) => who);
        return names.length > 0 && `${heading} ${formatTally(names, lang)}`;
      });
      return {
        style: 'event',
        title: [
          facts.fight ? { name: facts.fight } : t.theFight,
          facts.leftBehind ? t.leftBehind : t.ended(facts.rounds),
        ],
        detail: joined(groups),
      };
    }
  }
}
