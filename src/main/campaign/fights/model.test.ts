import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { newFight } from '../../../../test/fight';
import { rowsOf } from '../../../../test/table';
import { standingRolls } from '../rolls/rolls';
import { exchanges } from './fights';

const pick = fc.nat(20);
const n = fc.nat(3);
const move = fc.oneof(
  { weight: 14, arbitrary: fc.record({ does: fc.constant('advance') }) },
  {
    weight: 2,
    arbitrary: fc.record({
      does: fc.constantFrom('join', 'remove', 'fall', 'getUp', 'reorder', 'initiative', 'footing', 'phase'),
      pick,
      n,
    }),
  },
  {
    weight: 2,
    arbitrary: fc.record({ does: fc.constantFrom('remove', 'reorder', 'initiative', 'fall', 'phase'), n }),
  },
  { weight: 3, arbitrary: fc.record({ does: fc.constant('state'), pick, n: fc.nat(2) }) },
  { weight: 3, arbitrary: fc.record({ does: fc.constant('back') }) },
  { weight: 6, arbitrary: fc.record({ does: fc.constant('strike'), pick, n }) },
  { weight: 3, arbitrary: fc.record({ does: fc.constant('overrule'), pick }) },
  fc.record({ does: fc.constant('undo') }),
);

const able = ({ character, footing }) => !character.down && footing === 'ready';
const inTurn = ({ fight }) => fight.activeId !== null && fight.phase !== 'declare';

/** The one picked, or else the active combatant. */
function subjectOf({ order, fight }, { pick: place }) {
  return (
    order.find((one) => place === undefined && one.id === fight.activeId) ??
    order[(place ?? 0) % order.length]
  );
}

/** Gives whom the move may have moved in the order. */
function playMove({ play }, before, { does, n }, { id, character, struck }) {
  const characterIds = [character.id];
  if (does === 'join') return play('fight.add', { name: 'Extra', side: n % 2 ? 'party' : 'foes' })[0];
  if (does === 'advance') play('fight.advance', {});
  if (does === 'back' && before.canGoBack) play('fight.back', {});
  if (does === 'remove' && before.order.length > 1) play('combatant.remove', { ids: [id] });
  if (does === 'fall') play('health.damage', { characterIds, points: 99 });
  if (does === 'getUp') play('health.heal', { characterIds, points: 1 });
  if (does === 'footing')
    play('combatant.update', { ids: [id], footing: ['ready', 'surprised', 'fled', 'surrendered'][n] });
  if (does === 'phase' && before.fight.phase !== 'turns' && !struck)
    play('sum.declare', { id, action: ['ranged', 'melee', 'other'][n % 3] });
  if (does === 'state')
    play('state.give', { characterIds, name: 'Dazed', lasting: { until: 'rounds', rounds: n + 1 } });
  if (does === 'reorder') play('combatant.move', { id, place: n });
  // Few values, so that there are many ties.
  if (does === 'initiative') play('combatant.initiative', { id, total: 30 + (n % 2) * 10 });
  return ['reorder', 'initiative'].includes(does) ? id : null;
}

/** The active combatant lands a hit, if they can. Gives its exchange. */
function strike({ play, view, file }, { fight, order, exchange }, { n }, target) {
  const active = order.find(({ id }) => id === fight.activeId);
  if (exchange?.stage !== 'attack' || exchange.targetOut || active.actions > 0) return undefined;
  if (fight.game === 'sum') {
    play('sum.exchange', { successes: 1 });
    if (view().exchange.stage === 'defence') play('sum.exchange', { defenceDice: 0, successes: 0 });
    if (view().exchange.stage === 'violence') play('sum.exchange', { successes: n });
  } else {
    if (target === active || !target.fighting) return undefined;
    play('sigil.attack', { targetId: target.id, dice: '12' });
    play('sigil.defend', { waived: true });
    play('sigil.damage', { total: 1 + n * 3 });
  }
  return exchanges.find(file.db, 'true ORDER BY id DESC');
}

function overrule({ play, file }, game, { id, hit }) {
  if (game === 'sum') return play('blow.overrule', { entryId: exchanges.get(file.db, id).entryId, hit });
  const [roll] = standingRolls(file.db, 'exchangeId', id);
  return play('roll.overrule', { id: roll.id, success: hit, remarkable: false });
}

/** The model. Its maps are by combatant. */
const start = {
  /** Who has had a turn in this round. */
  hadTurn: [],
  /** The round that each latecomer joined in. */
  joined: {},
  /** Each state: its length, the round that it began in, and those in which its bearer has had a turn since. */
  states: {},
  /** Each attack that once landed, and whether it is a hit as things stand. */
  blows: [],
  /** Those whose health was also changed by hand. */
  tended: [],
  /** What each step of the turn order left behind. */
  steps: [],
};

function checkTurn(model, before, after) {
  const { fight, order } = after;
  const hasJoined = (round) => (one) => able(one) && (model.joined[one.id] ?? 0) <= round;
  if (fight.round !== before.fight.round) {
    const owed = before.order
      .filter(hasJoined(before.fight.round))
      .filter((one) => order.some(({ id }) => id === one.id));
    if (before.fight.round > 0)
      expect(model.hadTurn).toEqual(expect.arrayContaining(owed.map(({ id }) => id)));
    model.hadTurn = [];
  }
  const waiting = order.filter(hasJoined(fight.round)).filter(({ id }) => !model.hadTurn.includes(id));
  if (fight.activeId === null) expect(waiting).toEqual([]);
  if (!inTurn(after)) return;
  const inPhase = (phase) =>
    waiting.filter(({ declared, intent }) => (declared ? intent.action : 'other') === phase);
  const due = fight.game === 'sum' ? ['ranged', 'melee', 'other'].flatMap(inPhase) : waiting;
  expect(fight.activeId).toBe(due[0].id);
  model.hadTurn.push(fight.activeId);
}

/** N rounds are never more than N turns of the bearer, and fewer only if they lost some. */
function checkStates(model, before, after) {
  const { round, activeId } = after.fight;
  for (const { id, character } of after.order) {
    const state = model.states[id];
    if (!state) continue;
    state.lostTurns ||= !able(before.order.find((one) => one.id === id));
    if (character.states.length === 0) {
      if (!state.lostTurns) expect(state.turns).toHaveLength(state.rounds);
      model.states[id] = undefined;
      continue;
    }
    if (inTurn(after) && id === activeId && round >= state.from && !state.turns.includes(round))
      state.turns.push(round);
    expect(state.turns.length).toBeLessThanOrEqual(state.rounds);
    expect(round).toBeLessThanOrEqual(Math.max(state.from, model.joined[id] ?? 0) + state.rounds);
  }
}

/** Back passes over the turns of those who have left. */
function stepToReturn({ steps }, { order }) {
  return steps.findLastIndex(({ activeId }) => activeId === null || order.some(({ id }) => id === activeId));
}

function checkBack(model, after) {
  const returned = model.steps.splice(stepToReturn(model, after));
  const [{ round, activeId, hadTurn }] = returned;
  expect(after.fight).toMatchObject({ round, activeId });
  model.hadTurn = hadTurn;
  if (round === 0) model.joined = {};
  for (const { states } of returned.toReversed()) {
    for (const [id, state] of Object.entries(states)) {
      // One that was given again since keeps its new length.
      if (state && (model.states[id] ?? state).given === state.given) model.states[id] = state;
    }
  }
}

function playBlow(table, model, before, each, subject) {
  if (each.does === 'fall' || each.does === 'getUp') model.tended.push(subject.id);
  const made = each.does === 'strike' && strike(table, before, each, subject);
  if (made) model.blows.push({ id: made.id, targetId: made.targetId, damage: made.blow.damage, hit: true });
  const ruled = each.does === 'overrule' && model.blows[each.pick % model.blows.length];
  if (!ruled) return;
  ruled.hit = !ruled.hit;
  overrule(table, before.fight.game, ruled);
}

/** The wounds and the journal's hits are those of the blows that stand, whatever turns have passed or come back. */
function checkBlows({ file }, { blows, tended }, { order }) {
  const hits = blows.filter(({ hit }) => hit);
  const told = file.db.all("SELECT 1 FROM entry WHERE facts ->> '$.blow.hit' AND NOT struck");
  expect(told).toHaveLength(hits.length);
  for (const { id, character } of order.filter((one) => !tended.includes(one.id))) {
    const [{ current, max }] = character.tracks;
    const lost = hits.reduce((sum, { targetId, damage }) => sum + (targetId === id ? damage : 0), 0);
    expect(current).toBe(Math.max(0, max - lost));
  }
}

function playAndCheck(table, model, each, given) {
  const before = table.view();
  const subject = subjectOf(before, each);
  const movedId = playMove(table, before, each, subject);
  playBlow(table, model, before, each, subject);
  const after = table.view();
  checkBlows(table, model, after);
  const { round, activeId } = before.fight;
  const stays = (id) => after.order.some((one) => one.id === id);

  const others = ({ order }) => order.map(({ id }) => id).filter((id) => id !== movedId && stays(id));
  expect(others(after)).toEqual(others(before));

  if (each.does === 'advance' || (activeId !== null && !stays(activeId))) {
    model.steps.push(structuredClone({ round, activeId, hadTurn: model.hadTurn, states: model.states }));
    checkTurn(model, before, after);
    checkStates(model, before, after);
  } else if (each.does === 'back' && before.canGoBack) checkBack(model, after);
  else expect(after.fight).toMatchObject({ round, activeId });

  if (each.does === 'join') model.joined[movedId] = round;
  if (each.does === 'state') {
    const turns = inTurn(before) && subject.id === activeId ? [round] : [];
    model.states[subject.id] = {
      given,
      rounds: each.n + 1,
      from: Math.max(1, round),
      turns,
      lostTurns: false,
    };
  }
  expect(after.canGoBack).toBe(stepToReturn(model, after) >= 0);
  for (const { id, character } of after.order)
    expect(character.states).toHaveLength(model.states[id] ? 1 : 0);
}

test.each(['sigil', 'sum'])(
  '%s: nobody is skipped or acts twice, ties hold, states last their turns, wounds follow overrules, and Back and undo are exact',
  async (game) => {
    const foe = { scores: game === 'sum' ? { strength: 50, agility: 50, perception: 50 } : { strength: 60 } };
    const friend = { ...foe, side: 'party' };
    let overruled = 0;
    await fc.assert(
      fc.property(fc.array(move, { minLength: 50, maxLength: 90 }), (moves) => {
        const table = newFight(game, { A: friend, B: foe, C: friend, D: foe });
        const { play, file } = table;
        const topStep = () => play('history.next', {}).undo.id;
        const past = [];
        let model = structuredClone(start);

        for (const [index, each] of moves.entries()) {
          if (each.does === 'undo') {
            const earlier = past.pop();
            if (!earlier) continue;
            // An attack's damage is a step of its own.
            while (topStep() !== earlier.step) play('history.undo', {});
            expect(rowsOf(file)).toEqual(earlier.rows);
            ({ model } = earlier);
            continue;
          }
          const earlier = { step: topStep(), rows: rowsOf(file), model: structuredClone(model) };
          playAndCheck(table, model, each, index);
          if (topStep() !== earlier.step) past.push(earlier);
        }
        overruled += model.blows.filter(({ hit }) => !hit).length;
      }),
      { numRuns: 25 },
    );
    expect(overruled).toBeGreaterThan(0);
  },
);
