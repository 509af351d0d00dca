import { isMap, isScalar, parseDocument } from 'yaml';
import type { Note, NoteKind } from '@shared/campaign/notes';
import { isPageKind } from '@shared/campaign/places';
import { fold } from '@shared/language/text';
import { frontMatterOf } from '@shared/markdown/hidden';
import { propertyOf, typeProperty, wantProperty } from '@main/campaign/notes/properties';

// A note's kind and its want are columns here, and front matter in a vault.

type Declared = Pick<Note, 'kind' | 'want'>;

const kindsByType = new Map<string, NoteKind>([
  ['plan', 'plan'],
  ['faction', 'faction'],
  ...['place', 'lieu', 'location'].map((type) => [type, 'place'] as const),
]);

/** What a file says that it is. */
export function declaredIn(text: string): Declared {
  const kind = kindsByType.get(fold(propertyOf(text, typeProperty))) ?? 'note';
  return { kind, want: isPageKind(kind) ? propertyOf(text, wantProperty) : '' };
}

/** Only what the file changed: a kind or a want that was given here outlives a file that never spoke of it. */
export function changesDeclared(before: string, after: string): Partial<Note> {
  const [was, now] = [declaredIn(before), declaredIn(after)];
  return {
    ...(was.kind !== now.kind && { kind: now.kind, ...(now.kind === 'plan' && { secret: true }) }),
    ...(was.want !== now.want && { want: now.want }),
  };
}

/** The note's text, with front matter that says what it is. Any that it had is kept, and left alone if it is not YAML. */
export function withDeclared({ kind, want, text }: Pick<Note, 'kind' | 'want' | 'text'>): string {
  if (kind === 'note') return text;
  const declared = declaredIn(text);
  const changes = [
    ...(declared.kind === kind ? [] : [{ named: typeProperty, name: 'type', value: kind }]),
    ...(!isPageKind(kind) || declared.want === want
      ? []
      : [{ named: wantProperty, name: 'wants', value: want }]),
  ];
  const front = frontMatterOf(text);
  const document = parseDocument(front?.yaml ?? '');
  const { contents, errors } = document;
  if (changes.length === 0 || errors.length > 0 || (contents && !isMap(contents))) return text;
  const keys = contents?.items.map(({ key }) => (isScalar(key) ? String(key.value) : '')) ?? [];
  for (const { named, name, value } of changes)
    document.set(keys.find((key) => named.test(fold(key))) ?? name, value);
  return `---\n${document.toString({ lineWidth: 0 })}---${front ? text.slice(front.to) : `\n${text}`}`;
}
