import { posix } from 'node:path';
import { longestShortText } from '@shared/inputs';
import { compareTitles } from '@main/campaign/notes/tree';
import { digestOf, type Listed } from '../manifest';
import type { Vault } from './read';

/** A note to be: a file, a folder, or a folder with its own file. */
export interface Item {
  /** Its folders and its name, without an extension. It stays the same when a folder gains a file of its own. */
  key: string;
  /** Null for a bare folder. */
  path: string | null;
  parent: Item | null;
  title: string;
  text: string;
  digest: string;
  /** If it comes from our own export. */
  listed?: Listed;
}

/** A folder comes before what it holds. Its own file is `Mill/Mill.md`, or else `Mill.md` beside it. */
export function itemsOf({ notes, manifest }: Vault): Item[] {
  const items = new Map<string, Item>();

  function itemAt(key: string): Item {
    const known = items.get(key);
    if (known) return known;
    const { dir, base } = posix.parse(key);
    const parent = dir ? itemAt(dir) : null;
    const item = {
      key,
      path: null,
      parent,
      title: base.trim().slice(0, longestShortText),
      text: '',
      digest: digestOf(''),
    };
    items.set(key, item);
    return item;
  }

  const files = notes.map((note) => {
    const { dir, name } = posix.parse(note.path);
    const ofFolder = name.toLowerCase() === posix.basename(dir).toLowerCase();
    return { ...note, name, ofFolder, key: ofFolder ? dir : posix.join(dir, name) };
  });
  for (const { path, text, name, key } of files.toSorted((a, b) => Number(b.ofFolder) - Number(a.ofFolder))) {
    const listed = manifest?.files[path];
    const title = listed?.title ?? name.trim().slice(0, longestShortText);
    const item = itemAt(items.get(key)?.path ? path : key);
    Object.assign(item, { path, text, title, digest: digestOf(text), listed });
  }
  const depthFirst = (key: string): string => key.replaceAll('/', '\t');
  const sorted = [...items.values()].sort((a, b) => compareTitles(depthFirst(a.key), depthFirst(b.key)));
  const withParents = (item: Item): Item[] => (item.parent ? [...withParents(item.parent), item] : [item]);
  return [...new Set(sorted.flatMap(withParents))];
}
