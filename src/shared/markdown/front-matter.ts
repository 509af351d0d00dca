import { parseDocument } from 'yaml';
import { frontMatterOf } from './hidden';
import { inlineTagsIn } from './labels';

/** A name and its values, all as text. */
export type Property = [name: string, values: string[]];

const longestRead = 20_000;

function valuesOf(value: unknown): string[] {
  if (typeof value === 'string') return value ? [value] : [];
  if (!Array.isArray(value))
    return Object.entries(value ?? {}).map(([name, inner]) => `${name}: ${valuesOf(inner).join(', ')}`);
  // To YAML, a link without quotes is a list in a list.
  const [only] = value as unknown[];
  if (value.length === 1 && Array.isArray(only) && only.length === 1) return [`[[${valuesOf(only).join()}]]`];
  return value.flatMap(valuesOf);
}

/** Front matter that is not a plain list of properties is given whole, under no name. */
export function propertiesOf(text: string): Property[] {
  const { yaml = '' } = frontMatterOf(text) ?? {};
  if (!yaml.trim()) return [];
  const whole: Property[] = [['', yaml.split(/\r?\n/)]];
  // An alias may stand for itself, or for a great deal.
  if (yaml.length > longestRead || /(^|[\s[{,])\*\w/.test(yaml)) return whole;
  const document = parseDocument(yaml, { schema: 'failsafe', uniqueKeys: false, logLevel: 'silent' });
  const read: unknown = document.errors.length === 0 ? document.toJS() : null;
  if (typeof read !== 'object' || read === null || Array.isArray(read)) return whole;
  return Object.entries(read).map(([name, value]) => [name, valuesOf(value)]);
}

/** A note's other names and its tags, as Obsidian reads them. */
export function labelsOf(text: string): { aliases: string[]; tags: string[] } {
  const properties = propertiesOf(text);
  const listed = (name: RegExp): string[] =>
    properties.flatMap(([key, values]) => (name.test(key) ? values : []));
  const aliases = listed(/^alias(es)?$/i);
  const tags = listed(/^tags?$/i).flatMap((value) => value.match(/[^\s,#]+/g) ?? []);
  const body = text.slice(frontMatterOf(text)?.to);
  return { aliases, tags: [...new Set([...tags, ...inlineTagsIn(body)])] };
}
