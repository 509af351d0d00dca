import type { Track } from '../campaign/characters';
import { formatMoment } from '../campaign/world-time';
import { formatTally, plural, signed } from '../language/format';
import type { Label, Lang } from '../language/lang';
import { generalTrack } from '../rules/games';
import { joined, type Description } from './description';

export type RosterFacts = { about: 'roster' } & (
  | {
      kind: 'health';
      who: string;
      change: number;
      /** As the change left it. */
      track: Track;
      /** What an NPC has left is for the GM's eyes. */
      player: boolean;
      /** Whether this change made them fall, or get up. */
      turned: 'down' | 'up' | null;
    }
  | { kind: 'state'; who: string; state: Label; gained: boolean }
  | { kind: 'bones'; who: string; change: number; left: number; power: string }
  /** `until` is the world's time, if it is being counted. */
  | { kind: 'rest'; who: string[]; until?: number }
  | { kind: 'entrance'; who: string }
);

const en = {
  wounded: ' is wounded',
  healed: ' is healed',
  loses: (track: string) => ` is worn down (${track})`,
  recovers: (track: string) => ` recovers (${track})`,
  left: (current: number, max: number) => `${current} of ${max} left`,
  down: 'Down',
  up: 'Back on their feet',
  gains: (state: string) => ` is now ${state}`,
  drops: (state: string) => ` is no longer ${state}`,
  spends: (count: number) => ` spends ${plural.en(count, 'Bone')}`,
  regains: (count: number) => ` regains ${plural.en(count, 'Bone')}`,
  bonesLeft: (left: number) => `${left} left`,
  rest: 'A night’s rest',
  enters: ' enters the scene',
};

const fr: typeof en = {
  wounded: ' subit des dégâts',
  healed: ' reçoit des soins',
  loses: (track) => ` s’use (${track})`,
  recovers: (track) => ` récupère (${track})`,
  left: (current, max) => `reste ${current} sur ${max}`,
  down: 'À terre',
  up: 'De nouveau debout',
  gains: (state) => ` prend l’état ${state}`,
  drops: (state) => ` perd l’état ${state}`,
  spends: (count) => ` dépense ${count} os`,
  regains: (count) => ` regagne ${count} os`,
  bonesLeft: (left) => `reste ${left}`,
  rest: 'Une nuit de repos',
  enters: ' entre en scène',
};

export function describeRoster(facts: RosterFacts, lang: Lang): Description {
  const t = { en, fr }[lang];
  switch (facts.kind) {
    case 'health': {
      const { who, change, track, turned } = facts;
      const general = change < 0 ? t.wounded : t.healed;
      const other = (change < 0 ? t.loses : t.recovers)(track.name[lang]);
      return {
        style: 'event',
        figure: signed(change),
        tone: change < 0 ? 'bad' : 'good',
        title: [{ name: who }, track.id === generalTrack ? general : other],
        verdict: turned ? t[turned] : undefined,
        detail: facts.player ? t.left(track.current, track.max) : undefined,
      };
    }
    case 'state':
      return {
        style: 'event',
        title: [{ name: facts.who }, (facts.gained ? t.gains : t.drops)(facts.state[lang])],
      };
    case 'bones':
      return {
        style: 'event',
        title: [{ name: facts.who }, facts.change < 0 ? t.spends(-facts.change) : t.regains(facts.change)],
        detail: joined([facts.power, t.bonesLeft(facts.left)]),
      };
    case 'entrance':
      return { style: 'event', title: [{ name: facts.who }, t.enters] };
    case 'rest':
      return {
        style: 'event',
        title: [t.rest],
        detail: joined([
          formatTally(facts.who, lang),
          facts.until !== undefined && formatMoment(facts.until, lang),
        ]),
      };
  }
}
