import { posix } from 'node:path';
import type { LibraryPicture } from '@shared/campaign/pictures';
import { firstFree } from '@shared/language/text';
import { nameKey } from '@shared/markdown/references';
import { refuse } from '@shared/problems';
import { library } from '@main/campaign/pictures/library';
import type { Db } from '@main/storage/db';
import { findPicture } from '@main/storage/pictures';
import { linkableName, type VaultEdition } from './layout';
import { vaultWords } from './words';

const extension = /\.(png|jpe?g|webp|gif)$/i;

/** The pictures of one export. The GM gets the whole library; the players only what is drawn for them, and no name. */
export class VaultPictures {
  readonly #db: Db;
  readonly #edition: VaultEdition;
  readonly #hashes = new Map<string, string>();
  readonly #paths = new Map<number | string, string>();
  readonly #namesakes = new Map<string, string[]>();
  readonly #taken = new Set<string>();

  constructor(db: Db, edition: VaultEdition) {
    this.#db = db;
    this.#edition = edition;
    if (!edition.players) for (const picture of library.where(db, 'true ORDER BY id')) this.pathOf(picture);
  }

  #add(
    { name, folder, hash }: Omit<LibraryPicture, 'id' | 'worldId'>,
    isFree: (path: string) => boolean,
  ): string {
    const { mime = '' } =
      this.#db.get<{ mime: string }>('SELECT mime FROM picture WHERE hash = ?', hash) ?? {};
    const [ending = `.${mime.replace(/^.*\/|\W/g, '')}`] = extension.exec(name) ?? [];
    const folders = folder ? folder.split('/').map(linkableName) : [vaultWords[this.#edition.lang].pictures];
    const stem = posix.join(...folders, linkableName(name.replace(extension, '')));
    const path = firstFree(stem + ending, (number) => `${stem} ${number}${ending}`, isFree);
    this.#namesakes.set(nameKey(posix.basename(path)), [...this.namesakesOf(path), path]);
    this.#taken.add(nameKey(path));
    this.#hashes.set(path, hash);
    if (!this.#paths.has(hash)) this.#paths.set(hash, path);
    return path;
  }

  /** Its name is like no other, so that the links already written stay right. */
  #pathOfHash(hash: string, title: string): string {
    const name = this.#edition.players ? hash.slice(0, 12) : title;
    const isFree = (path: string): boolean => this.namesakesOf(path).length === 0;
    return this.#paths.get(hash) ?? this.#add({ name, folder: '', hash }, isFree);
  }

  pathOf(picture: LibraryPicture): string {
    if (this.#edition.players) return this.#pathOfHash(picture.hash, '');
    const path = this.#paths.get(picture.id) ?? this.#add(picture, (free) => !this.#taken.has(nameKey(free)));
    this.#paths.set(picture.id, path);
    return path;
  }

  namesakesOf(path: string): string[] {
    return this.#namesakes.get(nameKey(posix.basename(path))) ?? [];
  }

  addressOf(path: string): string {
    return this.namesakesOf(path).length === 1 ? posix.basename(path) : path;
  }

  /** For a portrait, or a world's own picture. */
  embed(hash: string, title: string): string {
    return `![[${this.addressOf(this.#pathOfHash(hash, title))}|300]]`;
  }

  *files(): Generator<[string, Uint8Array]> {
    for (const [path, hash] of this.#hashes)
      yield [path, (findPicture(this.#db, hash) ?? refuse('export.pictureGone')).bytes];
  }
}
