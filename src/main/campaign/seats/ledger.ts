import { z } from 'zod';
import type { Currency, LedgerLine } from '@shared/campaign/worlds';
import { stableId } from '@shared/inputs';
import { label, verbatim, type Label } from '@shared/language/lang';
import type { PricedAdvance } from '@main/rules/advances';
import { topLevel } from '@main/rules/advances';
import { offerChoice, offersFor, spendExperience } from '../ledger/advances';
import { balanceOf, ledgerLines } from '../ledger/ledger';
import { buyNextLevel } from '../ledger/operations';
import { levelOf } from '../ledger/skills';
import { sessions } from '../sessions/sessions';
import { currentWorld } from '../worlds/worlds';
import { seatCommand, type Viewer } from './seat';

export interface Purchase extends Pick<PricedAdvance, 'name' | 'from' | 'to' | 'price' | 'asks'> {
  currency: Currency;
  /** Null when they cannot afford it. */
  ticket: string | null;
}

export interface OwnLedger extends Record<Currency, number> {
  /** Latest first. The reason for an award is the GM's own, and may name what is to come. */
  lines: (Pick<LedgerLine, 'currency' | 'amount'> & { bought: Label | null; session: number | null })[];
  /** Null unless the GM lets them spend. */
  purchases: Purchase[] | null;
}

const linesShown = 30;

function purchasesOf({ db, character, offer }: Viewer, held: Record<Currency, number>): Purchase[] {
  const { game, skills } = currentWorld(db);
  const advances = offersFor(db, character).map(({ key, name, from, to, price, asks }): Purchase => ({
    ...{ name, from, to, price, asks, currency: 'experience' },
    ticket: price <= held.experience ? offer('seat.spend', { key }, price) : null,
  }));
  const ofWorld = (character.sheets[game] ? skills : []).flatMap(
    ({ id: skillId, name, price }): Purchase[] => {
      const level = levelOf(character, skillId);
      if (level >= topLevel) return [];
      const ticket = price <= held.dream ? offer('seat.buySkill', { skillId }, [level, price]) : null;
      return [{ name, from: level || null, to: level + 1, price, currency: 'dream', ticket }];
    },
  );
  // What they can afford comes first, and of that, what is already on their sheet.
  const rank = ({ ticket, from }: Purchase): number => 2 * Number(!ticket) + Number(from === null);
  return [...advances, ...ofWorld].sort((a, b) => rank(a) - rank(b));
}

export function ownLedger(viewer: Viewer): OwnLedger {
  const { db, character, allowed } = viewer;
  const held = {
    experience: balanceOf(db, character.id, 'experience'),
    dream: balanceOf(db, character.id, 'dream'),
  };
  const lines = ledgerLines
    .where(db, 'characterId = ? ORDER BY id DESC LIMIT ?', character.id, linesShown)
    .map(({ currency, amount, advance, skillId, reason, sessionId }) => ({
      currency,
      amount,
      bought: advance?.name ?? (skillId ? verbatim(reason) : null),
      session: sessionId === null ? null : sessions.get(db, sessionId).number,
    }));
  return {
    ...held,
    lines,
    purchases: allowed.spending && !character.dead ? purchasesOf(viewer, held) : null,
  };
}

export const seatLedgerOperations = {
  'seat.spend': seatCommand(
    label('experience spent', 'la dépense d’expérience'),
    offerChoice,
    (context, character, { key, name }) => spendExperience(context, character, { key, name }),
  ),

  'seat.buySkill': seatCommand(
    label('purchase', 'l’achat'),
    z.object({ skillId: stableId }),
    (context, { id }, { skillId }) => buyNextLevel(context, id, skillId),
  ),
};
