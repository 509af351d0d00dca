import type { Db } from '@main/storage/db';
import { remembered } from '@main/storage/remembered';
import { sessions } from '../sessions/sessions';
import { latestFirst } from '../stays/sessions';
import { whatPlayersKnow } from '../visibility/known';
import { peopleMet, type Acquaintance } from '../visibility/own';
import { currentWorld } from '../worlds/worlds';

/** What the whole party may read again. Each list has the latest first. */
export interface Story {
  known: string[];
  people: Acquaintance[];
  recaps: { number: number; title: string; text: string }[];
}

const most = { known: 100, people: 60, recaps: 10 };

export const storyOf = remembered((db: Db): Story => ({
  known: whatPlayersKnow(db)
    .slice(-most.known)
    .map(({ text }) => text)
    .reverse(),
  people: peopleMet(db, currentWorld(db).id, most.people),
  recaps: sessions
    .where(db, `endedAt IS NOT NULL AND recap <> '' ORDER BY ${latestFirst} LIMIT ?`, most.recaps)
    .map(({ number, title, recap }) => ({ number, title, text: recap })),
}));
