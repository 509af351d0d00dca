import { z } from 'zod';
import { shortText, typedDice } from '@shared/inputs';
import type { OracleFacts, TableFacts } from '@shared/journal/random-tables';
import type { RollFacts } from '@shared/journal/rolls';
import { label } from '@shared/language/lang';
import { refuse } from '@shared/problems';
import { evenOdds } from '@shared/rules/oracle';
import { diceFrom } from '@main/rules/dice/dice';
import { askOracle } from '@main/rules/random-tables/oracle';
import { rollTable } from '@main/rules/random-tables/tables';
import { noteAsDrawn, noteLine } from '../notes/playing';
import { command, type Context } from '../operation';
import { record } from '../sessions/record';
import { isSecret } from '../visibility/links';
import { NoteTables, type NoteTable } from './note-tables';
import { plainResult } from './parts';

const terms = z.object({ dice: typedDice, secret: z.boolean().default(true) });
export type DrawTerms = z.infer<typeof terms>;

export const tableRollLabel = label('roll on a table', 'le tirage');
export const oracleLabel = label('question to the oracle', 'la question à l’oracle');

function recorded(context: Context, drawn: TableFacts | OracleFacts, secret: boolean): RollFacts {
  const facts = { about: 'roll', ...drawn } as const;
  record(context, facts, { secret });
  return facts;
}

export function drawFrom(context: Context, table: NoteTable, { dice, secret }: DrawTerms): RollFacts {
  const { db, die, step } = context;
  const { text, rolls } = rollTable(table, dice, die);
  const hidden = table.source.hides(table.source.lines(table.line));
  // A heading may be hidden text, so the players get the note's title at most.
  const named = !hidden && !isSecret(db, { kind: 'note', id: table.note.id });
  step.subject = table.name;
  return recorded(
    context,
    {
      kind: 'table',
      name: { gm: table.name, players: named ? table.note.title : '' },
      text: { gm: plainResult(text.gm), players: plainResult(text.players) },
      rolls,
      typed: dice !== undefined,
    },
    secret,
  );
}

export function consultOracle(
  context: Context,
  { question, chance, dice, secret }: DrawTerms & Pick<OracleFacts, 'question' | 'chance'>,
): RollFacts {
  const answer = askOracle(chance, diceFrom(dice, context.die));
  return recorded(
    context,
    { kind: 'oracle', question, chance, ...answer, typed: dice !== undefined },
    secret,
  );
}

export const randomTableOperations = {
  /** The table or the list that begins on this line. */
  'note.rollTable': command(tableRollLabel, noteLine.extend(terms.shape), (context, input) => {
    const { id } = noteAsDrawn(context.db, input);
    const table = new NoteTables(context.db).of(id).find(({ line }) => line === input.line);
    return drawFrom(context, table ?? refuse('table.none'), input);
  }),

  'oracle.ask': command(
    oracleLabel,
    terms.extend({ question: shortText.default(''), chance: z.int().min(1).max(99).default(evenOdds) }),
    consultOracle,
  ),
};
