import { z } from 'zod';
import type { Track } from '@shared/campaign/characters';
import { rowId } from '@shared/inputs';
import { label, langs, verbatim, type Label } from '@shared/language/lang';
import { attempt, type Attempt } from '@shared/problems';
import type { Rulebook } from '@shared/rules/house-rules';
import { isTest, type Odds, type Outcome, type Test } from '@shared/rules/rolls';
import type { TestRequest } from '@shared/rules/test-request';
import { tracksOf, withHealthChange } from '@main/rules/health';
import type { RollLine } from '@main/rules/line/read-line';
import { lineOdds, rollLine } from '@main/rules/line/run-line';
import { lookUp } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { giveTimedState } from '../fights/timed-states';
import { command, query, type Context } from '../operation';
import { saveRoll } from '../rolls/rolls';
import { makeTest, prepareTest } from '../rolls/tests';
import { sheetOf } from '../roster/characters';
import { changeHealth } from '../roster/health';
import { endState } from '../roster/states';
import { recordStory } from '../sessions/record';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { BarReader, type BarLine, type RollTerms } from './reading';

/** How a line was read, for the GM to check before Enter. */
export type BarPreview =
  | { kind: 'journal'; secret: boolean }
  | { kind: 'health'; who: string; before: Track; after: number }
  | { kind: 'state'; who: string; state: Label; gained: boolean; rounds: number | undefined }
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
  lang: z.enum(langs).default('en'),
  characterId: rowId.optional(),
});
const completionsShown = 8;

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

function preview(db: Db, read: BarLine, book: Rulebook): BarPreview {
  if (read.kind === 'journal') return { kind: 'journal', secret: read.secret };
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
      return { kind: 'state', who, state: read.rule.name, gained: true, rounds: read.rounds };
    case 'endState':
      return { kind: 'state', who, state: read.state.name, gained: false, rounds: undefined };
  }
}

function announced({ secret, purpose }: RollTerms): { secret: boolean; purpose: Label | null } {
  return { secret, purpose: purpose ? verbatim(purpose) : null };
}

/** Gives the name of its undo step. */
function run(context: Context, read: BarLine, book: Rulebook): Label {
  switch (read.kind) {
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
        read.rounds ? { until: 'rounds', rounds: read.rounds } : undefined,
      );
      return label('state', 'l’état');
    case 'endState':
      endState(context, read.state);
      return label('end of state', 'la fin d’état');
  }
}

export const barOperations = {
  'bar.read': query(barInput, ({ db }, input) => {
    const book = rulebookOf(db);
    const reader = new BarReader(db, book, input);
    const reading = attempt(() => preview(db, reader.read(), book));
    return { line: input.line, reading, completions: reader.completions.slice(0, completionsShown) };
  }),

  'bar.run': command(label('command', 'la commande'), barInput, (context, input) => {
    const book = rulebookOf(context.db);
    const read = new BarReader(context.db, book, input).read();
    context.step.label = run(context, read, book);
    if ('character' in read) context.step.subject = read.character.name;
  }),
};
