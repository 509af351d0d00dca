import type { Target } from '../campaign/kinds';
import { escapeMarkdown, targetAt, type Link } from '../campaign/notes';
import { fold } from '../language/text';
import { outsideCode, rangeOf, type Range } from './code';
import { frontMatterOf } from './hidden';

/** Any way of pointing at something in the campaign: `[[Name]]`, `[words](Name.md)` or `[@Name](character:7)`. */
export interface Reference extends Range {
  /** Written with a `!`, to draw the target here. */
  embed: boolean;
  /** Set when it goes by id. Otherwise it goes by `name`. */
  target: Target | null;
  /** The target's name as it was written. Empty for a heading of the same note. */
  name: string;
  /** The folders written before the name, the outermost first. */
  folders: string[];
  heading: string;
  /** The words to show in place of the name. */
  alias: string;
}

const wikiLink = String.raw`\[\[(?<inside>[^\[\]\n]{1,1000})\]\]`;
const words = String.raw`(?<words>(?:\\.|[^\\\[\]\n]){0,1000})`;
const spacedFile = String.raw`[^()<>":\n]{1,1000}\.(?:md|png|jpe?g|webp|gif)`;
const address = String.raw`(?<address><[^<>\n]{1,1000}>|${spacedFile}|(?:[^\s()]|\([^\s()]*\)){1,1000})(?: "[^"\n]*")?`;
const findReferences = outsideCode(String.raw`(?<embed>!)?(?:${wikiLink}|\[${words}\]\(${address}\))`);

type Pointer = Pick<Reference, 'name' | 'folders' | 'heading'>;

function pointerOf(path: string): Pointer {
  const [file = '', ...headings] = path.split('#');
  const folders = file.split('/').flatMap((part) => part.trim() || []);
  const name = (folders.pop() ?? '').replace(/\.(md|markdown|txt|docx)$/i, '');
  return { name, folders, heading: headings.at(-1)?.trim() ?? '' };
}

/** A lone `%` is not an escape. */
function decoded(address: string): string {
  return new URLSearchParams(`path=${address.replace(/[+&]/g, encodeURIComponent)}`).get('path') ?? address;
}

function read({
  inside,
  words = '',
  address = '',
}: Partial<Record<string, string>>): Omit<Reference, 'from' | 'to' | 'embed'> | null {
  if (inside !== undefined) {
    // In a table, the bar is written with a backslash.
    const [path = '', ...alias] = inside.split(/\\?\|/);
    const pointer = pointerOf(path);
    return pointer.name || pointer.heading
      ? { target: null, ...pointer, alias: alias.join('|').trim() }
      : null;
  }
  const said = words.replace(/\\(.)/g, '$1');
  const bare = address.replace(/^<(.*)>$/, '$1');
  const [id = '', heading = ''] = bare.split('#');
  const target = targetAt(id);
  if (target) {
    const [name, alias] = words.startsWith('@') ? [said.slice(1), ''] : ['', said];
    return { target, name, folders: [], heading: decoded(heading), alias };
  }
  const elsewhere = /^([a-z][a-z\d+.-]*:|\/\/|www\.)/i.test(bare);
  return elsewhere ? null : { target: null, ...pointerOf(decoded(bare)), alias: said };
}

function canEmbed({ kind }: Pick<Link, 'kind'>): boolean {
  return kind === 'note' || kind === 'picture';
}

/** In the order of the text. Web addresses are not among them, and neither is anything in code. */
export function referencesIn(text: string): Reference[] {
  if (!text.includes('[')) return [];
  return findReferences(text).flatMap((found) => {
    const pointed = read(found.groups ?? {});
    if (!pointed) return [];
    const { from, to } = rangeOf(found);
    const marked = found.groups?.embed !== undefined;
    // Before a link to a character, a `!` only ends a sentence.
    const embed = marked && (!pointed.target || canEmbed(pointed.target));
    return [{ from: marked && !embed ? from + 1 : from, to, embed, ...pointed }];
  });
}

/** Those that may be rewritten: in front matter, a link by id would no longer be YAML. */
export function referencesInBody(text: string): Reference[] {
  const body = frontMatterOf(text)?.to ?? 0;
  return referencesIn(text).filter(({ from }) => from >= body);
}

/** The size that ends a picture's words, `300` or `300x200`. The words before it are often its file's name. */
export function sizeIn({ alias }: Reference): string {
  return /(?<=^|\|)\d+(x\d+)?$/.exec(alias)?.[0] ?? '';
}

/** The same reference, by id: it then survives a rename. With an `@` it shows its target's name, and without, its words. */
export function writeById(
  { embed, name, heading, alias }: Pick<Reference, 'embed' | 'name' | 'heading' | 'alias'>,
  { kind, id }: Target,
): string {
  const shown = alias ? escapeMarkdown(alias).replace(/^@/, '\\@') : `@${escapeMarkdown(name)}`;
  const part = encodeURIComponent(heading).replaceAll('(', '%28').replaceAll(')', '%29');
  return `${embed && canEmbed({ kind }) ? '!' : ''}[${shown}](${kind}:${id}${part && `#${part}`})`;
}

/** Two names with one key are the same name: case, accents, and what a file's name cannot hold make no difference. */
export function nameKey(name: string): string {
  return fold(name)
    .replace(/[\s\\/:*?"<>|#^[\]]+/g, ' ')
    .trim();
}
