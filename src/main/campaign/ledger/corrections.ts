import { z } from 'zod';
import { currencies, type LedgerLine } from '@shared/campaign/worlds';
import { rowId, shortText } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { inField, refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { command, type Context } from '../operation';
import { characters } from '../roster/characters';
import { appendEntry, entries } from '../sessions/entries';
import { endOf } from '../sessions/record';
import { sessions } from '../sessions/sessions';
import { takeBackAdvance } from './advances';
import { checkBalance, ledgerLines, points } from './ledger';
import { restoreSkill } from './skills';

const changes = z.object({ amount: points, currency: z.enum(currencies), reason: shortText }).partial();

/** A skill's line keeps its kind, its points and its name: only its price can change. */
function amended(line: LedgerLine, given: z.infer<typeof changes>): Partial<LedgerLine> {
  const { amount = line.amount, currency = line.currency, reason = line.reason } = given;
  if (line.advance && !line.skillId)
    return amount > 0 || currency !== line.currency ? refuse('ledger.advanceLine') : { amount, reason };
  if (!line.skillId) return { amount, currency, reason, kind: amount > 0 ? 'award' : 'spending' };
  if (currency !== line.currency || reason !== line.reason) refuse('ledger.skillLine');
  if (amount === line.amount) return {};
  if (amount < 0 !== (line.kind === 'purchase')) inField('amount', () => refuse('ledger.skillLine'));
  return { amount, kind: line.kind === 'purchase' ? 'purchase' : 'refund' };
}

/** A skill that was given back was refunded what it had cost, so a change of its price changes that too. */
function followWithRefund(db: Db, line: LedgerLine, amount: number): void {
  if (line.kind !== 'purchase') return;
  const clause = "characterId = ? AND skillId = ? AND id > ? AND kind <> 'purchase' ORDER BY id";
  const settled = ledgerLines.find(db, clause, line.characterId, line.skillId, line.id);
  if (settled?.kind !== 'refund') return;
  ledgerLines.update(db, settled.id, { amount: Math.max(0, settled.amount + line.amount - amount) });
}

/** An entry that the GM has reworded keeps those words. */
function retell(db: Db, { entryId, currency, amount }: LedgerLine): void {
  if (entryId === null) return;
  const { facts } = entries.get(db, entryId);
  if (facts.kind === 'award') entries.update(db, entryId, { facts: { ...facts, currency, amount } });
  if (facts.kind === 'purchase' || facts.kind === 'advance')
    entries.update(db, entryId, { facts: { ...facts, price: -amount } });
}

/** Its entry goes with it, to the end of that session. A line put in no session keeps its stay, and its entry stays put. */
function move(context: Context, line: LedgerLine, sessionId: number | null): void {
  const { db } = context;
  const when = sessionId === null ? null : endOf(context, sessions.get(db, sessionId));
  ledgerLines.update(db, line.id, { sessionId, ...when });
  const entry = entries.find(db, 'id = ?', line.entryId);
  if (!when || !entry || entry.sessionId === sessionId) return;
  const moved = appendEntry(db, { ...entry, id: undefined, ...when }, [line.characterId]);
  ledgerLines.update(db, line.id, { entryId: moved.id });
  entries.delete(db, entry.id);
}

export const ledgerCorrections = {
  'ledger.edit': command(
    label('ledger correction', 'la correction du carnet'),
    changes.extend({ id: rowId, sessionId: rowId.nullish() }),
    (context, { id, sessionId, ...given }) => {
      const { db, step } = context;
      const before = ledgerLines.get(db, id);
      const holder = characters.get(db, before.characterId);
      const line = ledgerLines.update(db, id, amended(before, given));
      followWithRefund(db, before, line.amount);
      for (const currency of currencies) checkBalance(db, holder, currency);
      retell(db, line);
      if (sessionId !== undefined && sessionId !== line.sessionId) move(context, line, sessionId);
      step.subject = holder.name;
    },
  ),

  /** With its entry, and with what it did to the sheet. */
  'ledger.delete': command(
    label('ledger line deletion', 'la suppression de la ligne du carnet'),
    z.object({ id: rowId }),
    (context, { id }) => {
      const { db, step } = context;
      const line = ledgerLines.get(db, id);
      const { characterId, currency, entryId } = line;
      const holder = characters.get(db, characterId);
      takeBackAdvance(context, line);
      restoreSkill(db, line);
      ledgerLines.delete(db, id);
      followWithRefund(db, line, 0);
      checkBalance(db, holder, currency);
      if (entryId) entries.delete(db, entryId);
      step.subject = holder.name;
    },
  ),
};
