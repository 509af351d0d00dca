import type { Lang } from '@shared/language/lang';
import { labelsOf, propertiesOf } from '@shared/markdown/front-matter';
import { Kit, type KitNote } from './kit';

const files = import.meta.glob<string>('../../../../resources/kits/*/*/*.md', {
  query: '?raw',
  import: 'default',
  eager: true,
});

/** The kit that suits any world, and has too little to invent one. */
const commonId = 'any';

const folders = Map.groupBy(Object.entries(files), ([path]) => path.split('/').slice(-3, -1).join('/'));

export const builtInIds = [
  ...new Set([...folders.keys()].map((folder) => folder.replace(/\/.*/, ''))),
].filter((id) => id !== commonId);

export function builtInNotes(id: string, lang: Lang): KitNote[] {
  return (folders.get(`${id}/${lang}`) ?? []).map(([path, text]) => ({
    title: path.replace(/.*\/|\.md$/g, ''),
    text,
  }));
}

export function kitProperty(text: string, name: RegExp): string | undefined {
  return propertiesOf(text).find(([key]) => name.test(key))?.[1][0];
}

/** The note that makes a kit of its folder. */
export function isKitFront({ text }: KitNote): boolean {
  return kitProperty(text, /^type$/i)?.toLowerCase() === 'kit';
}

/** Its name, then the other words by which a world's genre may mean it. */
export function namesOfKit({ text }: KitNote, folder: string): [string, ...string[]] {
  return [kitProperty(text, /^(name|nom)$/i) ?? folder, ...labelsOf(text).aliases];
}

const read = new Map<string, { kit: Kit; names: string[] }>();

function readKit(id: string, lang: Lang): { kit: Kit; names: string[] } {
  const notes = builtInNotes(id, lang);
  const names = namesOfKit(notes.find(isKitFront) ?? { title: id, text: '' }, id);
  return { kit: new Kit(id, names[0], () => notes, id === commonId ? undefined : commonKit(lang)), names };
}

export function builtIn(id: string, lang: Lang): { kit: Kit; names: string[] } {
  const found = read.get(`${id}/${lang}`) ?? readKit(id, lang);
  read.set(`${id}/${lang}`, found);
  return found;
}

export function commonKit(lang: Lang): Kit {
  return builtIn(commonId, lang).kit;
}
