import { escapeMarkdown, longestNote } from '@shared/campaign/notes';
import type { Lang } from '@shared/language/lang';
import { frontMatterOf } from '@shared/markdown/hidden';
import type { Db } from '@main/storage/db';
import { notes } from '../notes/notes';
import { lastEndedSession } from '../sessions/sessions';
import { openLooseEnds } from '../stays/loose-ends';
import { currentStay } from '../worlds/worlds';
import { withBlock } from './editing';
import type { Outline, Written } from './outline';
import { plans, type Plan } from './plans';
import { planWords } from './words';

/** Plain text, to stay so on a line of Markdown. */
export function asMarkdown(text: string): string {
  return escapeMarkdown(text)
    .trim()
    .replaceAll('%%', '%\\%')
    .replace(/^[#+-]/, '\\$&');
}

export function newOutline(lang: Lang): string {
  const { outline, secrets } = planWords[lang];
  return `${outline.map((title) => `## ${title}\n\n`).join('')}## ${secrets}\n- [ ] `;
}

/** A scene of the outline that the GM left as it was. */
export function isPlaceholder({ title, body }: Written): boolean {
  return !body.trim() && Object.values(planWords).some(({ outline }) => outline.includes(title));
}

/** As an item of its own, whatever it was nested in. `since` is a comment that says how long it has waited. */
export function secretMarkdown(text: string, { from, to }: Written, since = ''): string {
  const [first = '', ...rest] = text.slice(from, to).trimEnd().split('\n');
  const words = first.replace(/^.*?\[.\]\s*/, '');
  const said = /%%|<!--/.test(rest.join()) ? '' : since;
  return [`- [ ] ${words}${said}`, ...rest.map((line) => line.replace(/^[ \t>]*(?=.)/, '  '))].join('\n');
}

/** At the end of the first list of secrets, in the place of an empty box. */
export function withSecret({ text, lists }: Outline, item: string, lang: Lang): string {
  const [list] = lists;
  if (!list) return withBlock(text, text.length, `## ${planWords[lang].secrets}\n${item}`);
  const before = text.slice(0, list.to).replace(/\n- \[ \]\s*$/, '');
  return withBlock(before + text.slice(list.to), before.length, item);
}

function callout(kind: string, title: string, lines: string[]): string[] {
  const quoted = lines.map((line) => `> ${line}`.trimEnd());
  return lines.some(Boolean) ? [[`> [!${kind}] ${title}`, ...quoted].join('\n')] : [];
}

function openingFor(db: Db, worldId: number, lang: Lang): string {
  const t = planWords[lang];
  const recap = lastEndedSession(db)?.recap.trim().split('\n') ?? [];
  const looseEnds = openLooseEnds(db, worldId).map(({ text, secret }) =>
    secret ? `- %%${asMarkdown(text)} %%` : `- ${asMarkdown(text)}`,
  );
  return [
    ...callout('read', t.previously, recap.map(asMarkdown)),
    ...callout('note', t.looseEnds, looseEnds),
  ].join('\n\n');
}

/** Brings the recap and the loose ends at a plan's top up to date, unless the GM has changed or cut them. */
export function refreshOpening(db: Db, { id, noteId, opening: former, lang }: Plan): void {
  const { text, worldId } = notes.get(db, noteId);
  if (former === null || (former && !`${text}\n\n`.includes(`${former}\n\n`))) return;
  const opening = openingFor(db, worldId ?? currentStay(db).worldId, lang);
  if (opening === former) return;
  const written = former
    ? text.replace(former, () => opening).replace(/^\n+/, '')
    : withBlock(text, frontMatterOf(text)?.to ?? 0, opening);
  if (written.length > longestNote) return;
  notes.update(db, noteId, { text: written });
  plans.update(db, id, { opening });
}
