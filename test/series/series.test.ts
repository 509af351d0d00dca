import { isDeepStrictEqual } from 'node:util';
import { expect, test } from 'vitest';
import { outdates } from '@shared/bridge';
import { attempt, Refusal } from '@shared/problems';
import { games, type Game } from '@shared/rules/games';
import { dispatch } from '@main/campaign/dispatch';
import { campaignOperations } from '@main/campaign/operations';
import { seededDie } from '@main/campaign/seeded-die';
import { rebuild } from '@main/storage/backups/commit-log';
import { standIn, type Commit } from '@main/storage/campaign-file';
import { newTable, rowsOf } from '../table';
import { inputMaker } from './inputs';
import { seatedPhones } from './seats';
import { secretWatch } from './secrets';

const firstSeed = Number(process.env.SEED ?? 2026) * 1000;
const series = { fewest: Number(process.env.SERIES ?? 8), most: 40, length: 150 };
const tries = 12;

const namesOf = (kind: string) =>
  Object.keys(campaignOperations).filter((name) => campaignOperations[name].kind === kind);
const commands = namesOf('command');
const queries = namesOf('query');
const tableQueries = [
  'fight.table',
  'roster.table',
  'task.table',
  'plan.table',
  'journal.table',
  'session.current',
  'world.current',
];

/** What must come just before a command for it to be accepted. */
const leadUps = {
  'history.redo': 'history.undo',
  'session.start': 'session.end',
  'stay.setWorld': 'stay.addPast',
  'stay.delete': 'stay.addPast',
  'plan.back': 'plan.next',
  'task.reopen': 'task.end',
  'sum.exchange': 'sum.declareAll',
  'invention.rewrite': 'invention.begin',
  'invention.keep': 'invention.begin',
};

/** Chance alone would seldom get this far. If a new command never succeeds, give it its opening here. Gives the one that the fight waits for. */
function setScene({ play, add }: ReturnType<typeof newTable>, game: Game, further: boolean) {
  const sheet =
    game === 'sigil'
      ? { scores: { strength: 60 }, bones: 3, maxBones: 5 }
      : { scores: { strength: 60, agility: 60, endurance: 40 } };
  const party = ['Mara', 'Sol'].map((name) => add(name, sheet, { kind: 'player' }));
  const [characterId] = party;
  const { id: skillId } = play('world.addSkill', {
    worldId: 1,
    name: 'Dowsing',
    score: 'strength',
    price: 1,
  });
  play('ledger.award', { characterIds: party, currency: 'dream', amount: 50 });
  play('ledger.buy', { characterId, skillId });
  play('ledger.award', { characterIds: party, currency: 'experience', amount: 50 });
  play('time.set', { day: 1, hour: '08:00' });
  for (const holder of [null, characterId]) {
    play('purse.change', { characterId: holder, amount: 90, coin: 'marks' });
    play('gear.add', { characterId: holder, name: 'Torch', quantity: 5 });
  }
  const owner = { kind: 'world', id: 1 } as const;
  for (const kind of ['faction', 'place'] as const) {
    const { id: noteId } = play('note.create', { kind, title: 'Sol', owner });
    play('page.addPerson', { noteId, characterId });
    play('clock.add', { noteId, name: 'Coup' });
    play('relation.add', { from: owner, words: 'hides', to: { kind: 'note', id: noteId } });
  }
  play('looseEnd.add', { stayId: 1, text: 'Who paid?' });
  const playable =
    '- [ ] Oil\n> [!read] Fog\n- [ ] Rope\n- [ ] Salt\n\n| d2 | Sky |\n|-|-|\n| 1 | 1d4 crows |\n| 2 | Rain |';
  play('note.create', { title: 'Sky', text: playable });
  const { id } = play('plan.create', { title: 'Tonight' });
  play('note.update', { id, text: '## Ford\n## Mill\n## Weir\n## Clues\n- [ ] Oars\n- [ ] Nets' });
  play('plan.next', {});
  play('fight.addParty', {});
  play('fight.add', { characterId: add('Éloi', sheet) });
  play('fight.rollInitiative', { who: 'everyone' });
  const request = { characterId, score: 'strength' };
  play('ask.create', { requests: party.map((id) => ({ ...request, characterId: id })) });
  play('handout.give', { subject: owner });
  if (game === 'sum') {
    for (const dice of ['5', '60']) {
      const { id } = play('task.create', { kind: 'overTime', name: 'Ledger', goal: 20, tests: [request] });
      play('task.roll', { id, dice: [dice] });
    }
    if (!further) return 'sum.exchange';
    play('sum.declareAll', { who: 'everyone' });
    for (const successes of [1, 0, 0]) play('sum.exchange', { successes });
    return 'blow.overrule';
  }
  const { order, fight } = play('fight.table', {});
  play('sigil.attack', {
    targetId: order.find(({ id }) => id !== fight.activeId).id,
    request: { score: 'strength' },
    dice: '5',
  });
  if (further) play('sigil.defend', { waived: true, request: {} });
  play('test.roll', { request });
  return further ? 'sigil.damage' : 'sigil.defend';
}

function playSeries(seed: number, unplayed: Set<string>, bugs: Map<string, string>) {
  const game = games[seed % games.length];
  const table = newTable(game);
  const { file, chance, play, clock } = table;
  const die = seededDie(seed);
  const pick = <Item>(items: Item[]) => items[die(items.length) - 1];
  const inputFor = inputMaker(file.db, die);
  const start = { bytes: file.snapshot(), rows: rowsOf(file) };
  const commits: Commit[] = [];
  file.onCommit = (commit) => commits.push(commit);

  function tryOut(name: string) {
    const input = inputFor(name, campaignOperations[name].input);
    try {
      return { name, input, ...dispatch(file, chance, campaignOperations[name], input) };
    } catch (error) {
      if (!(error instanceof Refusal))
        bugs.set(`${name}: ${error.message}`, `${JSON.stringify(input)} ${error.stack}`);
      return undefined;
    }
  }

  /** A window keeps an answer until a command outdates it, and `Db` keeps pieces of answers. */
  function checkAnswers(held, command) {
    const askAgain = () =>
      held.map(({ name, input }) =>
        attempt(() => dispatch(file, chance, campaignOperations[name], input).value),
      );
    const remembered = askAgain();
    file.db.forget();
    askAgain().forEach((fresh, index) => {
      const where = `seed ${seed}, ${held[index].name} after ${command.name}`;
      expect(remembered[index], where).toEqual(fresh);
      if (!isDeepStrictEqual(fresh, { ok: true, value: held[index].value }))
        expect(outdates(command, held[index]), where).toBe(true);
    });
  }

  const awaited = setScene(table, game, seed % 4 > 1);

  const phones = seatedPhones(table, die, bugs);
  const secrets = secretWatch(table, die, phones);
  const rowsAfterStep = new Map<number, object>();
  const keepRows = () => {
    const step = play('history.next', {}).undo;
    if (step) rowsAfterStep.set(step.id, rowsOf(file));
  };
  let last = 'task.roll';
  let ledUpTo;
  for (let turn = 0; turn < series.length; turn++) {
    clock.now = new Date(clock.now.getTime() + pick([1, 60, 86_400]) * 1000);
    // The scene's openings come first.
    if (turn % 48 === 6) secrets.plant();
    secrets.tempt(`seed ${seed}`);
    const tapped = turn > 6 && die(4) === 1 && phones.act();
    if (tapped) {
      secrets.check(tapped, `seed ${seed}`);
      // It may have merged with the step before.
      keepRows();
    }
    const related = commands.filter(
      (name) => name.split('.')[0] === last.split('.')[0] && !name.startsWith('history.'),
    );
    const choices = [commands, commands, related, [...unplayed], ['fight.advance']].filter(
      (names) => names.length > 0,
    );
    // The scene's openings soon close, so those that are still wanted go first.
    const first = turn === 0 && unplayed.has(awaited) ? [awaited] : [...unplayed];
    const wanted = ledUpTo ?? pick(turn < 6 && first.length > 0 ? first : pick(choices));
    const name = (!ledUpTo && unplayed.has(wanted) && leadUps[wanted]) || wanted;
    ledUpTo = name === wanted ? undefined : wanted;
    const held = [pick(tableQueries), pick(queries), pick(queries)].flatMap((query) => tryOut(query) ?? []);
    let played;
    for (let left = unplayed.has(name) ? 5 * tries : tries; left > 0 && !played; left--)
      played = tryOut(name);
    if (played) {
      checkAnswers(held, played);
      secrets.check(played, `seed ${seed}`);
      unplayed.delete(name);
      last = name;
    }
    // Or a jump would throw most of the series away.
    if (name === 'history.jump') play('history.jump', { id: play('history.list', {})[0].id });
    keepRows();
  }

  const end = rowsOf(file);
  const steps = play('history.list', {}).filter(({ undone }) => !undone);
  const check = ({ id, label }) => {
    if (rowsAfterStep.has(id))
      expect(rowsOf(file), `seed ${seed}, after ${label.en}`).toEqual(rowsAfterStep.get(id));
  };
  for (const step of steps) {
    check(step);
    play('history.undo', { playerStepId: step.id });
  }
  expect(rowsOf(file), `seed ${seed}, all undone`).toEqual(start.rows);
  for (const step of steps.toReversed()) {
    play('history.redo', {});
    check(step);
  }
  expect(rowsOf(file), `seed ${seed}, all redone`).toEqual(end);
  expect(file.db.connection.pragma('integrity_check', { simple: true })).toBe('ok');

  const rebuilt = standIn(
    ':memory:',
    rebuild(() => start.bytes, commits, file.revision),
    { code: 'file.readOnly' },
  );
  expect(rowsOf(rebuilt), `seed ${seed}, rebuilt from its first state`).toEqual(end);
}

test(
  'random series of all commands throw only refusals, leave no stale answer, give no secret away, and undo, redo and rebuild row for row',
  { timeout: 600_000 },
  () => {
    const unplayed = new Set(commands);
    const bugs = new Map<string, string>();
    for (let count = 0; count < series.fewest || (unplayed.size > 0 && count < series.most); count++)
      playSeries(firstSeed + count, unplayed, bugs);
    expect.soft(Object.fromEntries(bugs)).toEqual({});
    expect.soft([...unplayed], 'commands that never succeeded').toEqual([]);
  },
);
