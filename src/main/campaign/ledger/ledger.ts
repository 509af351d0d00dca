import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import type { Currency, LedgerLine } from '@shared/campaign/worlds';
import type { Facts } from '@shared/journal/entry';
import { refuse } from '@shared/problems';
import type { Advance } from '@shared/rules/advances';
import type { WorldSkill } from '@shared/rules/house-rules';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { endOf, placeInPlay, record } from '../sessions/record';
import { lastEndedSession, openSession, sessionUnderWay } from '../sessions/sessions';
import { latestFirst } from '../stays/sessions';
import { currentStay } from '../worlds/worlds';

export const ledgerLines = table<LedgerLine>('ledger_line', { json: ['advance'] });

/** Negative for what is spent. */
export const points = z.int().min(-99_999).max(99_999).refine(Boolean, { error: 'input.required' });

type Holder = Pick<Character, 'id' | 'name'>;
type NewLine = Pick<LedgerLine, 'currency' | 'kind' | 'amount' | 'reason'> & Partial<LedgerLine>;

export function balanceOf(db: Db, characterId: number, currency: Currency): number {
  const sql = 'SELECT sum(amount) AS total FROM ledger_line WHERE characterId = ? AND currency = ?';
  return db.get<{ total: number | null }>(sql, characterId, currency)?.total ?? 0;
}

/** The latest first, each with its session's number. */
export function linesOf(db: Db, characterId: number): (LedgerLine & { session: number | null })[] {
  return db
    .all<Omit<LedgerLine, 'advance'> & { advance: string | null; session: number | null }>(
      `SELECT ledger_line.*, session.number AS session FROM ledger_line LEFT JOIN session ON session.id = sessionId
       WHERE characterId = ? ORDER BY ${latestFirst}, ledger_line.id DESC`,
      characterId,
    )
    .map((line) => ({ ...line, advance: JSON.parse(line.advance ?? 'null') as Advance | null }));
}

/** Of a ledger as it has just been corrected: a refusal rolls it back. */
export function checkBalance(db: Db, { id, name }: Holder, currency: Currency): void {
  const held = balanceOf(db, id, currency);
  if (held < 0) refuse('ledger.overdrawn', { name, currency, missing: -held });
}

/** Between sessions, a line is put down to the last one played. It is always in one of its session's stays. */
function placeOfLine(context: Context): Context['when'] {
  const open = openSession(context.db);
  if (open && !context.preparing && !sessionUnderWay(context)) return placeInPlay(context);
  const session = open ?? lastEndedSession(context.db);
  return session && endOf(context, session);
}

function write(context: Context, { id, name }: Holder, line: NewLine): LedgerLine {
  const { db } = context;
  const held = balanceOf(db, id, line.currency);
  if (held + line.amount < 0)
    refuse('ledger.tooFew', { name, currency: line.currency, held, needed: -line.amount });
  const when = context.when ?? placeOfLine(context);
  return ledgerLines.insert(db, { ...line, characterId: id, stayId: currentStay(db).id, ...when });
}

/** The journal tells of a line written during a session, or for one. Bookkeeping between two starts none. */
export function tellOf(context: Context, line: LedgerLine, facts: Facts, secret = false): void {
  const { id, characterId, sessionId, stayId, at } = line;
  if (!(context.when ?? openSession(context.db)) || !sessionId || !stayId || !at) return;
  const entry = record({ ...context, when: { sessionId, stayId, at } }, facts, {
    subjects: [characterId],
    secret,
  });
  ledgerLines.update(context.db, id, { entryId: entry.id });
}

/** Negative to spend. */
export function award(
  context: Context,
  character: Holder,
  currency: Currency,
  amount: number,
  reason = '',
): void {
  if (amount === 0) return;
  const line = write(context, character, {
    currency,
    kind: amount > 0 ? 'award' : 'spending',
    amount,
    reason,
  });
  // The reason stays in the ledger: it is the GM's own, and may name what is to come.
  tellOf(context, line, { about: 'world', kind: 'award', who: character.name, currency, amount });
}

/** What each character was awarded in a session or a stay, less what was spent or taken back. What raised a sheet is left out. */
export function gainsOf(
  db: Db,
  of: 'sessionId' | 'stayId',
  id: number,
): (Holder & Record<Currency, number>)[] {
  return db.all(
    `SELECT character.id, name, sum(amount * (currency = 'experience')) AS experience,
       sum(amount * (currency = 'dream')) AS dream
     FROM ledger_line JOIN character ON character.id = characterId
     WHERE ${of} = ? AND skillId IS NULL AND advance IS NULL GROUP BY character.id ORDER BY character.id`,
    id,
  );
}

function lineFor({ id, name }: WorldSkill, level: number): Omit<NewLine, 'kind' | 'amount'> {
  return { currency: 'dream', reason: name.en, skillId: id, level };
}

/** Pays for the levels above `from`, up to `to`, at today's price. */
export function payForSkill(
  context: Context,
  character: Holder,
  skill: WorldSkill,
  { game, from, to }: Pick<Advance, 'game' | 'to'> & { from: number },
): LedgerLine {
  return write(context, character, {
    ...lineFor(skill, to),
    kind: 'purchase',
    amount: (from - to) * skill.price,
    advance: {
      game,
      what: { kind: 'skill', id: skill.id, focus: '' },
      name: skill.name,
      from: from || null,
      to,
    },
  });
}

export function payForAdvance(
  context: Context,
  character: Holder,
  advance: Advance,
  price: number,
): LedgerLine {
  return write(context, character, {
    currency: 'experience',
    kind: 'spending',
    amount: 0 - price,
    reason: '',
    advance,
  });
}

function linesOfSkill(db: Db, characterId: number, skillId: string): LedgerLine[] {
  return ledgerLines.where(db, 'characterId = ? AND skillId = ? ORDER BY id', characterId, skillId);
}

/** What was paid since the skill was last given up, whatever its price has become. */
export function paidFor(db: Db, characterId: number, skillId: string): number {
  return linesOfSkill(db, characterId, skillId).reduce(
    (paid, { kind, amount }) => (kind === 'purchase' ? paid - amount : 0),
    0,
  );
}

/** The level at which it was last given up; 0 if it never was. */
export function formerLevel(db: Db, characterId: number, skillId: string): number {
  return linesOfSkill(db, characterId, skillId).findLast(({ kind }) => kind !== 'purchase')?.level ?? 0;
}

export function settleSkill(
  context: Context,
  character: Holder,
  skill: WorldSkill,
  level: number,
  kind: 'refund' | 'loss',
): void {
  const amount = kind === 'refund' ? paidFor(context.db, character.id, skill.id) : 0;
  write(context, character, { ...lineFor(skill, level), kind, amount });
}

/** The skills that dream points are tied up in, even one that was since struck off the sheet by hand. */
export function skillsPaidFor(db: Db, characterId: number): string[] {
  return db
    .all<{ skillId: string }>(
      "SELECT DISTINCT skillId FROM ledger_line WHERE characterId = ? AND kind = 'purchase'",
      characterId,
    )
    .map(({ skillId }) => skillId)
    .filter((skillId) => paidFor(db, characterId, skillId) > 0);
}
