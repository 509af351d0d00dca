import { describe, expect, it } from 'vitest';
import type { Entry, Facts } from '@shared/journal/entry';
import { verbatim } from '@shared/language/lang';
import type { Term } from '@shared/rules/rolls';
import { publicEntry } from './public-entries';

const entryOf = (facts: Facts, secret = false): Entry => ({
  id: 1,
  at: '',
  sessionId: 1,
  stayId: 1,
  facts,
  rollId: null,
  secret,
  starred: false,
  struck: false,
});

const term = (name: string, amount: number): Term => ({ name: verbatim(name), amount });
const curse = { ...term('Cursed', -2), secret: true };
const pool = { size: 2, faces: null, successes: 1 };

const withTerms: Record<string, (terms: Term[]) => Facts> = {
  test: (terms) => ({
    about: 'roll',
    kind: 'rolled',
    who: 'Nour',
    outcome: {
      kind: 'sigil',
      title: [],
      terms,
      target: 9,
      edge: 'none',
      faces: [0, 4],
      roll: 4,
      success: true,
      crucial: false,
      other: null,
    },
    purpose: null,
    typed: false,
    correction: null,
    boneFrom: null,
  }),
  initiative: (terms) => ({
    about: 'fight',
    kind: 'initiative',
    who: 'Nour',
    initiative: { total: 9, faces: [2, 8], terms },
  }),
  blow: (terms) => ({
    about: 'fight',
    kind: 'blow',
    who: 'Nour',
    target: 'Miller',
    felled: false,
    blow: {
      game: 'sum',
      action: 'melee',
      aim: 'none',
      note: '',
      attack: pool,
      defence: pool,
      violence: pool,
      hit: true,
      damage: 9,
      terms,
    },
  }),
};

describe('an entry for the players', () => {
  it('is nothing when it is secret', () => {
    expect(publicEntry(entryOf({ about: 'story', kind: 'line', text: 'Hush' }, true))).toBeNull();
  });

  it.each(Object.entries(withTerms))('of a %s with a secret state looks like one without', (_, facts) => {
    const cursed = publicEntry(entryOf(facts([term('Base', 8), curse, term('Help', 3)])));
    expect(cursed).toEqual(publicEntry(entryOf(facts([term('Base', 6), term('Help', 3)]))));
    expect(cursed?.description.en.title).toContainEqual({ name: 'Nour' });
  });

  it('does not carry what an NPC has left', () => {
    const track = { id: 'general', name: verbatim('Health'), current: 4321, max: 8765 };
    const facts = {
      about: 'roster',
      kind: 'health',
      who: 'Miller',
      change: -1,
      track,
      player: false,
      turned: null,
    } as const;
    expect(JSON.stringify(publicEntry(entryOf(facts)))).not.toMatch(/4321|8765/);
  });
});
