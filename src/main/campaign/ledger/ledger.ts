import type { Character } from '@shared/campaign/characters';
import type { Currency, LedgerLine } from '@shared/campaign/worlds';
import { refuse } from '@shared/problems';
import type { WorldSkill } from '@shared/rules/house-rules';
import type { Db } from '@main/storage/db';
import { table } from '@main/storage/table';
import type { Context } from '../operation';
import { record } from '../sessions/record';
import { openSession, sessions } from '../sessions/sessions';
import { currentStay } from '../worlds/worlds';

const ledgerLines = table<LedgerLine>('ledger_line');

type Holder = Pick<Character, 'id' | 'name'>;
type NewLine = Pick<LedgerLine, 'currency' | 'kind' | 'amount' | 'reason'> & Partial<LedgerLine>;

export function balanceOf(db: Db, characterId: number, currency: Currency): number {
  const sql = 'SELECT sum(amount) AS total FROM ledger_line WHERE characterId = ? AND currency = ?';
  return db.get<{ total: number | null }>(sql, characterId, currency)?.total ?? 0;
}

/** Between sessions, a line is put down to the last one played. */
function write(db: Db, { id, name }: Holder, line: NewLine): void {
  const held = balanceOf(db, id, line.currency);
  if (held + line.amount < 0)
    refuse('ledger.tooFew', { name, currency: line.currency, held, needed: -line.amount });
  const session = openSession(db) ?? sessions.find(db, 'true ORDER BY number DESC');
  ledgerLines.insert(db, { ...line, characterId: id, sessionId: session?.id, stayId: currentStay(db).id });
}

/** Negative to spend. The journal tells of it during a session; bookkeeping between two starts none. */
export function award(
  context: Context,
  character: Holder,
  currency: Currency,
  amount: number,
  reason = '',
): void {
  if (amount === 0) return;
  write(context.db, character, { currency, kind: amount > 0 ? 'award' : 'spending', amount, reason });
  if (!openSession(context.db)) return;
  // The reason stays in the ledger: it is the GM's own, and may name what is to come.
  record(
    context,
    { about: 'world', kind: 'award', who: character.name, currency, amount },
    { subjects: [character.id] },
  );
}

function lineFor({ id, name }: WorldSkill, level: number): Omit<NewLine, 'kind' | 'amount'> {
  return { currency: 'dream', reason: name.en, skillId: id, level };
}

/** Pays for the levels above `from`, up to `to`, at today's price. */
export function payForSkill(db: Db, character: Holder, skill: WorldSkill, from: number, to: number): void {
  write(db, character, { ...lineFor(skill, to), kind: 'purchase', amount: (from - to) * skill.price });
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
  db: Db,
  character: Holder,
  skill: WorldSkill,
  level: number,
  kind: 'refund' | 'loss',
): void {
  const amount = kind === 'refund' ? paidFor(db, character.id, skill.id) : 0;
  write(db, character, { ...lineFor(skill, level), kind, amount });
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
