import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import type { Db } from '@main/storage/db';
import type { Context } from '../operation';
import { entries } from '../sessions/entries';
import { outsidePlay, record } from '../sessions/record';

export interface Whisper {
  text: string;
  fromPlayer: boolean;
}

export const whisperText = z.string().trim().min(1).max(1000);

const mostKept = 50;

/** It is a GM-only line of the journal, so it is found, corrected, deleted and undone as any other. */
export function whisper(context: Context, { id, name }: Character, said: Whisper): void {
  record(
    outsidePlay(context),
    { about: 'story', kind: 'whisper', who: name, ...said },
    { subjects: [id], secret: true },
  );
  context.step.subject = name;
}

/** The latest between the GM and this one player, oldest first. */
export function whispersWith(db: Db, characterId: number): Whisper[] {
  return entries
    .where(
      db,
      `facts ->> 'kind' = 'whisper' AND EXISTS (SELECT 1 FROM entry_subject WHERE entryId = entry.id AND characterId = ?)
       ORDER BY id DESC LIMIT ?`,
      characterId,
      mostKept,
    )
    .flatMap(({ facts }) =>
      facts.kind === 'whisper' ? [{ text: facts.text, fromPlayer: facts.fromPlayer }] : [],
    )
    .reverse();
}

export interface Heard {
  id: number;
  characterId: number;
  who: string;
  text: string;
}

/** The latest from the players, oldest first. */
export function latestHeard(db: Db): Heard[] {
  return db
    .all<Heard>(
      `SELECT entry.id, characterId, facts ->> 'who' AS who, facts ->> 'text' AS text
     FROM entry CROSS JOIN entry_subject ON entryId = entry.id
     WHERE facts ->> 'kind' = 'whisper' AND facts ->> 'fromPlayer' ORDER BY entry.id DESC LIMIT ?`,
      mostKept,
    )
    .reverse();
}
