import { z } from 'zod';
import type { Fate, HopLine } from '@shared/campaign/worlds';
import { day, game, rowId } from '@shared/inputs';
import { label } from '@shared/language/lang';
import { dayOf } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { balanceOf } from '../ledger/ledger';
import { command, query } from '../operation';
import { openLooseEnds } from '../stays/loose-ends';
import { residentsOf, type Face } from '../stays/travellers';
import { currentStay, currentWorld, worlds } from '../worlds/worlds';
import { countdownOn } from './countdown';
import { hop, hopInput } from './crossing';
import { changes, crossingTo, dayOfHop, partyPassage, passagesOf, type Passage } from './plan';

interface Review extends Face {
  dead: boolean;
  travels: boolean;
  lines: (HopLine & { fate: Fate })[];
  experience: number;
  dream: { before: number; after: number };
}

const dreamFlow: Partial<Record<Fate, number>> = { refund: 1, buy: -1 };

function linesOf({ departure, arrival }: Pick<Passage, 'departure' | 'arrival'>): Review['lines'] {
  return [...departure, ...arrival].map(({ effects, ...line }) => line);
}

function reviewOf(db: Db, { character, travels, ...passage }: Passage): Review {
  const { id, kind, name, portrait, colour, role, dead } = character;
  const lines = linesOf(passage);
  const before = balanceOf(db, id, 'dream');
  const after = lines.reduce(
    (total, { fate, points = 0 }) => total + (dreamFlow[fate] ?? 0) * points,
    before,
  );
  const experience = balanceOf(db, id, 'experience');
  return {
    id,
    kind,
    name,
    portrait,
    colour,
    role,
    dead,
    travels,
    lines,
    experience,
    dream: { before, after },
  };
}

function namesOf(db: Db, sql: string): string[] {
  return db.all<{ name: string }>(sql).map(({ name }) => name);
}

export const hopOperations = {
  /** A window that stays open overnight gives `today`, so that it asks again. */
  'hop.countdown': query(z.object({ today: day.optional() }), ({ db, now }, { today = dayOf(now) }) => {
    const { id: stayId, plannedEnd } = currentStay(db);
    const { name, game: played } = currentWorld(db);
    return { stayId, name, game: played, plannedEnd, countdown: countdownOn(db, today) };
  }),

  /** With no `worldId`, for a new world played in `game`. */
  'hop.preview': query(
    changes.extend({ worldId: rowId.optional(), game: game.optional() }),
    (context, input) => {
      const { db } = context;
      const known = input.worldId ? worlds.get(db, input.worldId) : null;
      const crossing = crossingTo(db, known ?? { game: input.game ?? currentWorld(db).game, skills: [] });
      const { stay, from } = crossing;
      const travellers = passagesOf(crossing, input).map((passage) => reviewOf(db, passage));
      return {
        from: { name: from.name, stayId: stay.id, epilogue: stay.epilogue },
        day: dayOfHop(context),
        travellers,
        /** What they hold in common. */
        party: linesOf(partyPassage(crossing, input)),
        /** Who could still be asked along. */
        locals: residentsOf(db, from.id).filter(({ id }) => !travellers.some((each) => each.id === id)),
        fights: namesOf(db, "SELECT name FROM fight WHERE status IN ('running', 'paused') ORDER BY id"),
        tasks: namesOf(db, "SELECT name FROM task WHERE status = 'open' ORDER BY id"),
        waiting: known && {
          residents: residentsOf(db, known.id).length,
          looseEnds: openLooseEnds(db, known.id),
        },
      };
    },
  ),

  'hop.make': command(label('hop', 'le saut'), hopInput, hop),
};
