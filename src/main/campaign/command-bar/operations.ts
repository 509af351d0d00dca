import { z } from 'zod';
import type { Track } from '@shared/campaign/characters';
import { lang, rowId } from '@shared/inputs';
import type { RollFacts } from '@shared/journal/rolls';
import { label, verbatim, type Label } from '@shared/language/lang';
import { attempt, Refusal, refuse, type Attempt } from '@shared/problems';
import type { Rulebook } from '@shared/rules/house-rules';
import { isTest, type Odds, type Outcome, type Test } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { tracksOf, withHealthChange } from '@main/rules/health';
import type { RollLine } from '@main/rules/line/read-line';
import { lineOdds, rollLine } from '@main/rules/line/run-line';
import { readTimeLine } from '@main/rules/line/time-line';
import { lookUp } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { askForTests } from '../asks/asks';
import { askLabel } from '../asks/operations';
import { changeCount } from '../belongings/dealings';
import { holderOf, sameAs } from '../belongings/holdings';
import { purseLabel } from '../belongings/operations';
import { giveTimedState } from '../fights/timed-states';
import { command, query, type Context } from '../operation';
import { consultOracle, drawFrom, oracleLabel, tableRollLabel } from '../random-tables/operations';
import { saveRoll } from '../rolls/rolls';
import { makeTest, prepareTest } from '../rolls/tests';
import { sheetOf } from '../roster/characters';
import { changeHealth } from '../roster/health';
import { endState } from '../roster/states';
import { entries } from '../sessions/entries';
import { recordStory } from '../sessions/record';
import { checkTime, setTime, timeIn, timeNow } from '../world-time/clock';
import { timeLabel } from '../world-time/operations';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { BarReader, type BarLine, type RollTerms } from '../roll-line/reading';
import { readAsk, type AskLine } from './asking';
import { readCount, type CountLine } from './counts';
import { readDraw, titlesFor, type DrawLine } from './draws';

/** How a line was read, for the GM to check before Enter. */
export type BarPreview =
  | { kind: 'journal'; secret: boolean }
  | { kind: 'table'; name: string; die: string; secret: boolean; typed: boolean }
  | { kind: 'oracle'; chance: number; question: string; secret: boolean; typed: boolean }
  | { kind: 'ask'; who: string[]; title: Label[]; purpose: string; secret: boolean }
  | { kind: 'health'; who: string; before: Track; after: number }
  | { kind: 'state'; who: string; state: Label; gained: boolean; rounds: number | undefined; hours?: number }
  | { kind: 'time'; before: number | null; after: number }
  /** With no `who`, the party's. */
  | { kind: 'count'; who: string | null; name: string; before: number; after: number; secret: boolean }
  | {
      kind: 'roll';
      who: string | null;
      secret: boolean;
      /** What it is for, if the line says. */
      purpose?: string;
      /** Null for dice that are not a test. */
      test: Test | null;
      line: RollLine['kind'];
      /** Null when there are too many dice. */
      odds: Odds | null;
      /** What the real dice give, if any are typed. */
      typed: Attempt<Outcome> | null;
    };

const barInput = z.object({
  line: z.string(),
  lang: lang.default('en'),
  characterId: rowId.optional(),
  /** The GM's pick, for when two tables bear the same name. */
  noteId: rowId.optional(),
  /** Makes a roll GM-only, whatever its line says. */
  secret: z.boolean().default(false),
});
const completionsShown = 8;

type ReadLine = BarLine | DrawLine | CountLine | AskLine | { kind: 'time'; minute: number };

function requestOf({ asked, character }: Extract<BarLine, { kind: 'test' }>): TestRequest {
  const { secret, bone, ...request } = asked;
  return { ...request, characterId: character.id, boneFrom: bone ? character.id : undefined };
}

function previewRoll(
  line: RollLine,
  who: string | null,
  { dice, secret, purpose }: RollTerms,
  book: Rulebook,
): BarPreview {
  const odds = attempt(() => lineOdds(line, book));
  const test = line.kind === 'task' ? line.test : isTest(line) ? line : null;
  const typed = dice?.trim() ? attempt(() => rollLine(line, dice, () => 1, book)) : null;
  return {
    kind: 'roll',
    who,
    secret,
    ...(purpose && { purpose }),
    test,
    line: line.kind,
    odds: odds.ok ? odds.value : null,
    typed,
  };
}

/** A table's name, the oracle, money and time come last, so that they take no other line's meaning. */
function readLine(db: Db, reader: BarReader, { line, noteId, secret }: z.infer<typeof barInput>): ReadLine {
  const asked = attempt(() => readAsk(db, line, rulebookOf(db)));
  if (asked.ok && asked.value) return { ...asked.value, secret: secret || asked.value.secret };
  const reading = attempt(() => reader.read());
  if (reading.ok) return { ...reading.value, secret: secret || reading.value.secret };
  if (reading.problem.code === 'line.tooLong') throw new Refusal(reading.problem);
  const drawn = readDraw(db, line, noteId, reader.namesSomeone);
  if (drawn) return { ...drawn, secret: secret || drawn.secret };
  const counted = readCount(db, line, reader.named);
  if (counted) return { ...counted, secret: secret || counted.secret };
  const minute = readTimeLine(line, timeIn(db));
  if (minute !== null) return { kind: 'time', minute: checkTime(minute) };
  throw new Refusal(asked.ok ? reading.problem : asked.problem);
}

function previewCount(db: Db, { holderId, of, change, secret }: CountLine): BarPreview {
  const who = holderOf(db, holderId)?.name ?? null;
  const { name } = of.item;
  const held = sameAs(db, holderId, of)?.item.quantity ?? 0;
  if (held + change < 0) refuse('gear.tooFew', { who, name, held, needed: -change });
  return { kind: 'count', who, name, before: held, after: held + change, secret };
}

function preview(db: Db, read: ReadLine, book: Rulebook): BarPreview {
  if (read.kind === 'table' || read.kind === 'oracle') {
    const terms = { secret: read.secret, typed: read.dice !== undefined };
    return read.kind === 'table'
      ? { kind: 'table', name: read.table.name, die: read.table.die, ...terms }
      : { kind: 'oracle', chance: read.chance, question: read.question, ...terms };
  }
  if (read.kind === 'ask') {
    const [title = []] = read.requests.map((request) => prepareTest(db, request).test.title);
    return { kind: 'ask', who: read.who, title, purpose: read.purpose, secret: read.secret };
  }
  if (read.kind === 'journal') return { kind: 'journal', secret: read.secret };
  if (read.kind === 'time') return { kind: 'time', before: timeIn(db), after: read.minute };
  if (read.kind === 'count') return previewCount(db, read);
  if (read.kind === 'roll') return previewRoll(read.line, null, read, book);
  const who = read.character.name;
  switch (read.kind) {
    case 'test':
      return previewRoll(prepareTest(db, requestOf(read)).test, who, read, book);
    case 'health': {
      const changed = withHealthChange(
        sheetOf(read.character, currentWorld(db).game),
        read.track,
        read.change,
      );
      return {
        kind: 'health',
        who,
        before: read.track,
        after: lookUp(tracksOf(changed, book), read.track.id).current,
      };
    }
    case 'giveState':
      if (read.hours) timeNow(db);
      return {
        kind: 'state',
        who,
        state: read.rule.name,
        gained: true,
        rounds: read.rounds,
        hours: read.hours,
      };
    case 'endState':
      return { kind: 'state', who, state: read.state.name, gained: false, rounds: undefined };
  }
}

function announced({ secret, purpose }: RollTerms): { secret: boolean; purpose: Label | null } {
  return { secret, purpose: purpose ? verbatim(purpose) : null };
}

/** Gives the name of its undo step. */
function run(context: Context, read: ReadLine, book: Rulebook): Label {
  switch (read.kind) {
    case 'table':
      drawFrom(context, read.table, read);
      return tableRollLabel;
    case 'oracle':
      consultOracle(context, read);
      return oracleLabel;
    case 'ask':
      askForTests(context, read.requests, { purpose: read.purpose, secret: read.secret });
      return askLabel;
    case 'journal':
      recordStory(context, 'line', read);
      return label('journal line', 'la ligne de journal');
    case 'roll': {
      const outcome = rollLine(read.line, read.dice, context.die, book);
      saveRoll(context, { outcome, typed: read.dice !== undefined, ...announced(read) });
      return label('roll', 'le jet');
    }
    case 'test':
      makeTest(context, requestOf(read), { dice: read.dice, ...announced(read) });
      return label('roll', 'le jet');
    case 'health':
      changeHealth(context, read.character, read.change, read.track.id);
      return read.change < 0 ? label('damage', 'les dégâts') : label('healing', 'les soins');
    case 'giveState':
      giveTimedState(
        context,
        read.character.id,
        read.rule,
        read.rounds
          ? { until: 'rounds', rounds: read.rounds }
          : read.hours
            ? { until: 'hours', hours: read.hours }
            : undefined,
      );
      return label('state', 'l’état');
    case 'time':
      setTime(context, read.minute);
      return timeLabel;
    case 'count':
      changeCount(context, read.holderId, read.of, read.change, read);
      return read.of.list === 'purse' ? purseLabel : label('gear count', 'le décompte d’un objet');
    case 'endState':
      endState(context, read.state);
      return label('end of state', 'la fin d’état');
  }
}

export const barOperations = {
  'bar.read': query(barInput, ({ db }, input) => {
    const book = rulebookOf(db);
    const reader = new BarReader(db, book, input);
    const reading = attempt(() => preview(db, readLine(db, reader, input), book));
    const mayBeTitle = reading.ok
      ? ['table', 'oracle'].includes(reading.value.kind)
      : reading.problem.code !== 'line.tooLong';
    const titles = mayBeTitle ? titlesFor(db, input.line) : [];
    return { line: input.line, reading, completions: reader.completions.slice(0, completionsShown), titles };
  }),

  /** Gives what was rolled, if anything. */
  'bar.run': command(label('command', 'la commande'), barInput, (context, input): RollFacts | undefined => {
    const { db } = context;
    const book = rulebookOf(db);
    const read = readLine(db, new BarReader(db, book, input), input);
    context.step.label = run(context, read, book);
    if ('character' in read) context.step.subject = read.character.name;
    if (!['roll', 'test', 'table', 'oracle'].includes(read.kind)) return undefined;
    const latest = entries.find(db, "facts ->> 'about' = 'roll' ORDER BY id DESC")?.facts;
    return latest?.about === 'roll' ? latest : undefined;
  }),
};
