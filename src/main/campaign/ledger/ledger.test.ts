import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '@shared/problems';
import { newTable, refusalOf } from '../../../../test/table';

function withDiver() {
  const table = newTable('sum');
  const { play, add } = table;
  const characterId = add('Mara', { scores: { endurance: 40 } }, { kind: 'player' });
  const skillId = play('world.addSkill', { worldId: 1, name: 'Diving', score: 'endurance', price: 3 }).id;
  const award = (currency: 'dream' | 'experience', amount: number, reason = '') =>
    play('ledger.award', { characterIds: [characterId], currency, amount, reason });
  const ledger = () => play('ledger.get', { characterId })!;
  return {
    ...table,
    characterId,
    skillId,
    award,
    ledger,
    buy: () => play('ledger.buy', { characterId, skillId }),
  };
}

test('each line keeps its reason and session, and the journal tells of it without the reason', () => {
  const { play, award, buy, ledger, journal, characterId } = withDiver();
  play('session.start', {});
  award('dream', 7, 'For what awaits in Tomorrow');
  buy();

  expect(ledger()).toMatchObject({ dream: 4, spent: 3, experience: 0 });
  expect(ledger().lines).toMatchObject([
    { kind: 'purchase', amount: -3, reason: 'Diving', level: 1, session: 1 },
    { kind: 'award', amount: 7, reason: 'For what awaits in Tomorrow', session: 1 },
  ]);
  expect(play('character.get', { id: characterId })?.skills).toMatchObject([{ level: 1, target: 50 }]);
  expect(journal()).toEqual([
    '+7 · Mara gains 7 dream points',
    'Mara learns Diving, level 1 · 3 dream points',
  ]);
  expect(journal('fr')[0]).toBe('+7 · Mara gagne 7 points de rêve');
});

test('bookkeeping between sessions starts none', () => {
  const { play, award, buy } = withDiver();
  award('dream', 3);
  buy();
  expect(play('session.current', {})).toBeNull();
});

test('a line put in no session leaves its entry as it is, and takes it to the next session chosen', () => {
  const { play, award, ledger, journal } = withDiver();
  const past = play('session.addPast', { day: '2026-03-07' });
  play('session.start', {});
  award('dream', 7);
  const [{ id }] = ledger().lines;
  play('ledger.edit', { id, sessionId: null, amount: 5 });
  play('ledger.edit', { id, sessionId: past.id });
  expect(journal()).toEqual(['+5 · Mara gains 5 dream points']);
  expect(play('journal.latest', { limit: 9 })).toMatchObject([{ sessionId: past.id }]);
});

test('a refund cannot be deleted from under a later purchase, which would pay twice for one level', () => {
  const { play, award, buy, ledger, characterId, skillId } = withDiver();
  award('dream', 9);
  buy();
  play('ledger.refund', { characterId, skillId });
  buy();
  const [again, refund] = ledger().lines;
  expect(refusalOf(() => play('ledger.delete', refund))?.code).toBe('ledger.raisedSince');
  play('ledger.delete', again);
  play('ledger.delete', refund);
  expect(ledger()).toMatchObject({ dream: 6, spent: 3, skills: [{ level: 1 }] });
});

test('nothing goes below 0, or above level 5', () => {
  const { award, buy, ledger } = withDiver();
  award('experience', 2);
  expect(refusalOf(() => award('experience', -3))).toMatchObject({
    code: 'ledger.tooFew',
    details: { held: 2, needed: 3 },
  });
  expect(refusalOf(buy)?.code).toBe('ledger.tooFew');
  award('dream', 18);
  for (let level = 1; level <= 5; level++) buy();
  expect(refusalOf(buy)?.code).toBe('ledger.topLevel');
  expect(ledger()).toMatchObject({ experience: 2, dream: 3 });
});

test('a skill removed from its world is refunded, and its id is not used again', () => {
  const { play, award, buy, ledger, skillId, characterId } = withDiver();
  award('dream', 3);
  buy();
  play('world.removeSkill', { worldId: 1, skillId });
  expect(ledger()).toMatchObject({ dream: 3, spent: 0 });
  expect(play('character.get', { id: characterId })?.sheet?.skills).toEqual([]);
  expect(play('world.addSkill', { worldId: 1, name: 'Rowing', score: 'strength', price: 1 }).id).not.toBe(
    skillId,
  );
});

test.each(['diving', 'Natation'])('a second skill named %s is refused', (name) => {
  const { play } = withDiver();
  expect(
    refusalOf(() => play('world.addSkill', { worldId: 1, name, score: 'strength', price: 1 }))?.code,
  ).toBe('world.skillTaken');
});

test('dream points held plus spent are unchanged by any series of purchases and hops', async () => {
  const which = fc.nat(1);
  const move = fc.oneof(
    { weight: 4, arbitrary: fc.record({ does: fc.constant('buy'), which }) },
    fc.record({ does: fc.constant('refund'), which }),
    fc.record({ does: fc.constant('reprice'), which, price: fc.nat(6) }),
    {
      weight: 2,
      arbitrary: fc.record({
        does: fc.constant('hop'),
        step: fc.constantFrom(1, 2),
        keep: fc.boolean(),
        buyBack: fc.boolean(),
      }),
    },
  );
  await fc.assert(
    fc.property(
      fc.integer({ min: 1, max: 30 }),
      fc.array(move, { minLength: 8, maxLength: 25 }),
      (total, moves) => {
        const { play, award, ledger, characterId } = withDiver();
        play('world.create', { name: 'Second' });
        play('world.create', { name: 'Third', game: 'sigil' });
        for (const worldId of [1, 2, 3]) {
          for (const price of [1, 4])
            play('world.addSkill', { worldId, name: `Art ${worldId} ${price}`, score: 'strength', price });
        }
        award('dream', total);
        // What was paid for each skill, counted here and not by the ledger.
        const paid = new Map<string, number>();

        for (const next of moves) {
          const { id: worldId, skills } = play('world.current', {}).world;
          if (next.does === 'hop') {
            const to = { worldId: ((worldId + next.step - 1) % 3) + 1 };
            const { lines } = play('hop.preview', to).travellers[0]!;
            const fateOf = (kind: string) =>
              kind === 'skill' ? (next.keep ? 'keep' : 'refund') : next.buyBack ? 'buy' : 'skip';
            const chosen = lines.filter(({ kind }) => kind === 'skill' || kind === 'oldSkill');
            const fates = Object.fromEntries(chosen.map(({ key, kind }) => [key, fateOf(kind)] as const));
            const promised = play('hop.preview', { ...to, fates }).travellers[0]!.dream.after;
            const made = attempt(() => play('hop.make', { ...to, fates })).ok;
            expect(made).toBe(promised >= 0);
            if (made) {
              expect(ledger().dream).toBe(promised);
              if (!next.keep) paid.clear();
              for (const { id, name, price } of play('world.current', {}).world.skills) {
                const old = chosen.find((line) => line.kind === 'oldSkill' && line.name.en === name.en);
                if (old && next.buyBack) paid.set(id, old.level! * price);
              }
            }
          } else {
            const { id: skillId, price } = skills[next.which]!;
            if (next.does === 'reprice') play('world.updateSkill', { worldId, skillId, price: next.price });
            else if (attempt(() => play(`ledger.${next.does}`, { characterId, skillId })).ok) {
              paid.set(skillId, next.does === 'buy' ? (paid.get(skillId) ?? 0) + price : 0);
            }
          }
          const spent = [...paid.values()].reduce((sum, each) => sum + each, 0);
          expect(ledger()).toMatchObject({ dream: total - spent, spent });
          expect(spent).toBeLessThanOrEqual(total);
        }
      },
    ),
    { numRuns: 60 },
  );
}, 60_000);
