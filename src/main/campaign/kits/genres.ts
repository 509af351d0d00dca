import type { Note } from '@shared/campaign/notes';
import type { World } from '@shared/campaign/worlds';
import { langs, type Lang } from '@shared/language/lang';
import { wordsOf } from '@shared/language/text';
import { refuse } from '@shared/problems';
import type { Db } from '@main/storage/db';
import { notes } from '../notes/notes';
import { subtreeOf } from '../notes/tree';
import { builtIn, builtInIds, commonKit, isKitFront, kitProperty, namesOfKit } from './built-in';
import { Kit, type KitNote } from './kit';
import { tableIdOf } from './table-names';

/** A kit, and the words by which a world's genre may mean it. */
export interface Genre {
  kit: Kit;
  names: string[];
}

export function builtInGenres(lang: Lang): Genre[] {
  return builtInIds.map((id) => ({
    kit: builtIn(id, lang).kit,
    names: [id, ...langs.flatMap((each) => builtIn(id, each).names)],
  }));
}

/** Those that the words name, in their order: `Pirates × Space opera` gives two. */
export function kitsNamed(genres: Genre[], words: string): Kit[] {
  const spaced = (text: string): string => ` ${wordsOf(text).join(' ')} `;
  let left = spaced(words);
  // The longest first, so that `Cyberpunk (mine)` is not also `Cyberpunk`.
  const found = genres
    .flatMap(({ kit, names }) => names.map((name) => ({ kit, name: spaced(name) })))
    .filter(({ name }) => name.trim())
    .sort((a, b) => b.name.length - a.name.length)
    .flatMap(({ kit, name }) => {
      const at = left.indexOf(name);
      left = left.replace(name, ' '.repeat(name.length));
      return at < 0 ? [] : { kit, at };
    });
  return [...new Set(found.sort((a, b) => a.at - b.at).map(({ kit }) => kit))].slice(0, 2);
}

/** A kit of the GM's. Its front note may name, as its `base`, the kit of ours that stands in for what it lacks. */
export function ownGenre(
  id: string,
  front: KitNote,
  folder: string,
  all: () => KitNote[],
  lang: Lang,
): Genre {
  const names = namesOfKit(front, folder);
  const [base = commonKit(lang)] = kitsNamed(builtInGenres(lang), kitProperty(front.text, /^base$/i) ?? '');
  return { kit: new Kit(id, names[0], all, base), names };
}

function campaignGenre(db: Db, front: Note, lang: Lang): Genre {
  // An imported `Kit.md` lies beside the other files of its folder.
  const holds = db.has('SELECT 1 FROM note WHERE parentId = ?', front.id);
  const folder =
    !holds && front.parentId && /^kit$/i.test(front.title) ? notes.get(db, front.parentId) : front;
  const all = (): Note[] => subtreeOf(db, folder.id).map(({ id }) => notes.get(db, id));
  return ownGenre(`note:${front.id}`, front, folder.title, all, lang);
}

/** The campaign's own come first. */
export function genresOf(db: Db, lang: Lang): Genre[] {
  const fronts = notes.where(db, "text LIKE '---%' AND substr(text, 1, 2000) LIKE '%kit%' ORDER BY id");
  return [
    ...fronts.filter(isKitFront).map((front) => campaignGenre(db, front, lang)),
    ...builtInGenres(lang),
  ];
}

/** One of the campaign's, and not one that comes with Paravent. */
export function isOwnKit({ id }: Kit): boolean {
  return id.startsWith('note:');
}

export function kitWith(genres: Genre[], id: string): Kit {
  const names = genres.map(({ kit }) => (isOwnKit(kit) ? kit.name : kit.id));
  return genres.find(({ kit }) => kit.id === id)?.kit ?? refuse('kit.unknown', { id, names });
}

/** What a world improvises from: its notes that bear a table's name, and for the rest, each kit that its genre names. */
export function kitsOfWorld(db: Db, world: World, lang: Lang): Kit[] {
  const own = db
    .all<Pick<Note, 'id' | 'title'>>(
      'SELECT id, title FROM note WHERE worldId = ? ORDER BY id DESC',
      world.id,
    )
    .filter(({ title }) => tableIdOf(title));
  const named = world.genre ? kitsNamed(genresOf(db, lang), world.genre) : [];
  const read = (): Note[] => own.map(({ id }) => notes.get(db, id));
  return (named.length > 0 ? named : [commonKit(lang)]).map(
    (base) => new Kit('world', world.name, read, base),
  );
}
