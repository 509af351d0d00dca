import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newFight } from '../../../../test/fight';
import { rowsOf } from '../../../../test/table';

const pick = fc.nat(20);
const move = fc.oneof(
  { weight: 8, arbitrary: fc.record({ does: fc.constant('advance') }) },
  fc.record({
    does: fc.constantFrom('join', 'remove', 'fall', 'getUp', 'reorder', 'initiative', 'footing', 'state'),
    pick,
    n: fc.nat(3),
  }),
  fc.record({ does: fc.constantFrom('remove', 'reorder', 'initiative', 'fall'), n: fc.nat(3) }),
  fc.record({ does: fc.constant('undo') }),
);

const able = ({ character, footing }) => !character.down && footing === 'ready';

/** Plays a move on the one picked, or else on the active combatant. Gives whom it may have moved in the order. */
function playMove({ play, view }, { does, pick: place, n }) {
  const { order, fight } = view();
  const { id, character } =
    order.find((one) => place === undefined && one.id === fight.activeId) ??
    order[(place ?? 0) % order.length];
  const characterIds = [character.id];
  if (does === 'join') return play('fight.add', { name: 'Extra', side: n % 2 ? 'party' : 'foes' })[0];
  if (does === 'advance') play('fight.advance', {});
  if (does === 'remove' && order.length > 1) play('combatant.remove', { ids: [id] });
  if (does === 'fall') play('health.damage', { characterIds, points: 99 });
  if (does === 'getUp') play('health.heal', { characterIds, points: 1 });
  if (does === 'footing')
    play('combatant.update', { ids: [id], footing: ['ready', 'surprised', 'fled', 'surrendered'][n] });
  if (does === 'state')
    play('state.give', { characterIds, name: 'Dazed', lasting: { until: 'rounds', rounds: n + 1 } });
  if (does === 'reorder') play('combatant.move', { id, place: n });
  // Few values, so that there are many ties.
  if (does === 'initiative') play('combatant.initiative', { id, total: 30 + (n % 2) * 10 });
  return ['reorder', 'initiative'].includes(does) ? id : null;
}

test.each(['sigil', 'sum'])(
  '%s: nobody is skipped, nobody acts twice, ties hold, and undo is exact',
  async (game) => {
    await fc.assert(
      fc.property(fc.array(move, { minLength: 30, maxLength: 70 }), (moves) => {
        const table = newFight(game, { A: { side: 'party' }, B: {}, C: { side: 'party' }, D: {} });
        const { play, view, file } = table;
        const topStep = () => play('history.next', {}).undo.id;
        const past = [];
        // The model: who has had a turn in this round.
        let hadTurn = [];

        for (const each of moves) {
          if (each.does === 'undo') {
            const earlier = past.pop();
            if (!earlier) continue;
            play('history.undo', {});
            expect(rowsOf(file)).toEqual(earlier.rows);
            ({ hadTurn } = earlier);
            continue;
          }
          const before = view();
          const [step, rows] = [topStep(), rowsOf(file)];
          const movedId = playMove(table, each);
          if (topStep() !== step) past.push({ rows, hadTurn });
          const { fight, order } = view();

          const others = (list) =>
            list.map(({ id }) => id).filter((id) => id !== movedId && order.some((one) => one.id === id));
          expect(others(order)).toEqual(others(before.order));

          const newRound = fight.round !== before.fight.round;
          if (newRound && before.fight.round > 0) {
            const owed = before.order.filter((one) => able(one) && order.some(({ id }) => id === one.id));
            expect(hadTurn).toEqual(expect.arrayContaining(owed.map(({ id }) => id)));
          }
          if (newRound) hadTurn = [];
          const stepped =
            each.does === 'advance' || (each.does === 'remove' && fight.activeId !== before.fight.activeId);
          if (!stepped)
            expect([fight.round, fight.activeId]).toEqual([before.fight.round, before.fight.activeId]);
          if (!stepped || fight.activeId === null || fight.phase === 'declare') continue;

          const waiting = order.filter((one) => able(one) && !hadTurn.includes(one.id));
          const inPhase = (phase) =>
            waiting.filter(({ declared, intent }) => (declared ? intent.action : 'other') === phase);
          const due = game === 'sum' ? ['ranged', 'melee', 'other'].flatMap(inPhase) : waiting;
          expect(fight.activeId).toBe(due[0].id);
          hadTurn = [...hadTurn, fight.activeId];
        }
      }),
      { numRuns: 25 },
    );
  },
);
