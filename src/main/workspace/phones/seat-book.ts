import { createHash, randomInt } from 'node:crypto';
import { mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { z } from 'zod';
import type { Character } from '@shared/campaign/characters';
import { seatedCharacter } from '@main/campaign/seats/seat';
import type { Db } from '@main/storage/db';
import { withFile } from '@main/storage/file-problems';
import { descendsFrom, lineageOf, revisionOf } from '@main/storage/revision';
import { writeWhole } from '@main/storage/whole-file';

const usualPort = 7420;
/** No two of them look alike, since the address may be typed. */
const codeLetters = 'abcdefghjkmnpqrstuvwxyz23456789';

function newCode(): string {
  return Array.from({ length: 6 }, () => codeLetters[randomInt(codeLetters.length)]).join('');
}

const keptSeat = z.object({
  phone: z.string(),
  lineage: z.string(),
  /** The state of the campaign in which it was given, and what its character was then called. */
  revision: z.string(),
  name: z.string(),
  characterId: z.number(),
});
export type KeptSeat = z.infer<typeof keptSeat>;

// Each field falls back by itself: at worst, the players ask for their seats again.
const contents = z.object({
  /** The first segment of every path, so that others on the network do not find the table. */
  code: z
    .string()
    .regex(/^[a-z2-9]{6}$/)
    .catch(newCode),
  port: z.int().min(1).max(65_535).catch(usualPort),
  address: z.string().catch(''),
  seats: z.array(keptSeat).catch([]),
});
type Contents = z.infer<typeof contents>;

/** A phone is known by the digest of its token, so the book holds nothing that would open a seat. */
export function phoneOf(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}

function read(path: string): Contents {
  try {
    return contents.parse(JSON.parse(readFileSync(path, 'utf8')));
  } catch {
    return contents.parse({});
  }
}

/** Who sits where, from one week to the next. It is in the data folder, and never in a campaign. */
export class SeatBook {
  readonly #path: string;
  contents: Contents;

  constructor(path: string) {
    this.#path = path;
    this.contents = read(path);
  }

  /** If it cannot be written, the change still holds for this evening. */
  change(patch: Partial<Contents>): void {
    this.contents = { ...this.contents, ...patch };
    withFile(this.#path, () => mkdirSync(dirname(this.#path), { recursive: true }));
    writeWhole(this.#path, JSON.stringify(this.contents, null, 2));
  }

  /** Copies and backups of a campaign share its seats. */
  seatsIn(db: Db): KeptSeat[] {
    const lineage = lineageOf(db);
    return this.contents.seats.filter((seat) => seat.lineage === lineage);
  }

  /** In a version older than the seat, its id may have gone to someone else since: the name must then match too. */
  characterIn(db: Db, { characterId, revision, name }: KeptSeat): Character | undefined {
    const character = seatedCharacter(db, characterId);
    return character && (character.name === name || descendsFrom(db, revision)) ? character : undefined;
  }

  /** With null, the phone's seat in this campaign is freed. */
  seat(db: Db, phone: string, character: Character | null): void {
    const lineage = lineageOf(db);
    const others = this.contents.seats.filter((seat) => seat.phone !== phone || seat.lineage !== lineage);
    const taken = character && {
      phone,
      lineage,
      revision: revisionOf(db),
      name: character.name,
      characterId: character.id,
    };
    this.change({ seats: taken ? [...others, taken] : others });
  }
}
