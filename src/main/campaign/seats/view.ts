import { dayOf, daysBetween } from '@main/rules/calendar';
import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { picturesInHandout, type Handout } from '../display/handout';
import { playerView, type PlayerView } from '../display/player-view';
import { whatIsShown } from '../display/shown';
import { handoutsFor, type OwnHandout } from '../handouts/handouts';
import { whispersWith, type Whisper } from '../handouts/whispers';
import { currentStay, currentWorld } from '../worlds/worlds';
import { fightPrompt, type FightPrompt } from './fight';
import { ownLedger, type OwnLedger } from './ledger';
import { makingOf, type Making } from './making';
import { asksOf, latestRollOf, type OwnAsk, type OwnRoll } from './rolls';
import type { Viewer } from './seat';
import { ownSheet, type OwnSheet } from './sheet';
import { storyOf, type Story } from './story';

/**
 * All that one phone is sent, in sections that each travel only when they change. Like the display's view, which is
 * one of them, it holds no id, time or counter.
 */
export interface SeatView {
  world: { name: string; daysLeft: number | null };
  sheet: OwnSheet;
  ledger: OwnLedger;
  making: Making | null;
  asks: OwnAsk[];
  roll: OwnRoll | null;
  prompt: FightPrompt | null;
  /** Null while the display is blank. */
  table: Pick<PlayerView, 'fight' | 'tasks' | 'rolls'> | null;
  shown: Handout | null;
  whispers: { lines: Whisper[]; ticket: string };
  handouts: OwnHandout[];
  story: Story;
}

const displayed = remembered((db: Db) => playerView(db));

/** A phone would be sent the whole picture, of which the GM shows only a part. */
function unlessFramed(handout: Handout | null): Handout | null {
  const { width = 1, height = 1 } = handout?.framing ?? {};
  return width < 1 || height < 1 ? null : handout;
}

export function seatView(viewer: Viewer): SeatView {
  const { db, now, character, offer } = viewer;
  // A blank that the file could not store is in no part.
  const display = whatIsShown(db).blank ? null : displayed(db);
  const { plannedEnd } = currentStay(db);
  return {
    world: {
      name: currentWorld(db).name,
      daysLeft: plannedEnd === null ? null : daysBetween(dayOf(now), plannedEnd),
    },
    sheet: ownSheet(viewer),
    ledger: ownLedger(viewer),
    making: makingOf(viewer),
    asks: character.dead ? [] : asksOf(viewer),
    roll: latestRollOf(viewer),
    prompt: fightPrompt(viewer),
    table: display && { fight: display.fight, tasks: display.tasks, rolls: display.rolls },
    shown: unlessFramed(display?.handout ?? null),
    whispers: { lines: whispersWith(db, character.id), ticket: offer('seat.whisper') },
    handouts: handoutsFor(db, character.id),
    story: storyOf(db),
  };
}

/** The only pictures that this phone may fetch. */
export function picturesOf({ sheet, table, shown, handouts, story }: SeatView): string[] {
  const people = [sheet, ...(table?.fight?.order ?? []), ...story.people];
  return [
    ...people.map(({ portrait }) => portrait),
    ...[shown ?? [], handouts].flat().flatMap(picturesInHandout),
  ].filter((hash) => hash !== null);
}
