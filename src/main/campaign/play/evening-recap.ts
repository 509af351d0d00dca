import { formatList } from '@shared/format';
import { plainText } from '@shared/journal/description';
import { describe, type Entry, type Facts } from '@shared/journal/entry';
import type { Lang } from '@shared/lang';
import { sessionText } from '@shared/messages/sessions';
import type { Session } from '@shared/sessions';
import type { Db } from '@main/storage/db';
import { entries } from '../journal/entries';
import { worldsVisited } from '../sessions/sessions';
import { openLooseEnds } from '../worlds/loose-ends';

/** When the GM starred nothing, the evening is told by its last few lines. */
const linesKept = 5;

function sentence(text: string): string {
  return /[.!?…»”"]$/.test(text) ? text : `${text}.`;
}

function aside(text: string, remark: string | undefined): string {
  return remark ? `${text} (${remark.charAt(0).toLowerCase()}${remark.slice(1)})` : text;
}

/** Never the working: it may name a secret state. */
function tell(facts: Facts, lang: Lang): string {
  if (facts.about === 'story' || facts.kind === 'clue') return facts.text;
  const { title, verdict } = describe(facts, lang);
  return aside(plainText(title), verdict);
}

/** A paragraph for each scene or hop, holding its key moments. */
function storyOf(told: Entry[], lang: Lang): string[] {
  const starred = told.filter((entry) => entry.starred);
  const moments =
    starred.length > 0 ? starred : told.filter(({ facts }) => facts.kind === 'line').slice(-linesKept);
  const paragraphs: string[][] = [[]];
  for (const entry of told) {
    const opens = entry.facts.kind === 'scene' || entry.facts.kind === 'hop';
    if (opens) paragraphs.push([]);
    if (opens || moments.includes(entry)) paragraphs.at(-1)?.push(sentence(tell(entry.facts, lang)));
  }
  return paragraphs.map((sentences) => sentences.join(' '));
}

/** Whoever a public entry is about, or a public line names, for the first time. */
function firstMet(db: Db, sessionId: number, told: Entry[]): string[] {
  const story = told.flatMap(({ facts }) => (facts.about === 'story' ? [facts.text] : [])).join('\n');
  const firstId = told[0]?.id ?? 0;
  const seen = db.all<{ id: number; name: string; involved: number }>(
    `SELECT id, name, id IN (
       SELECT characterId FROM entry JOIN entry_subject ON entryId = entry.id
       WHERE sessionId = ? AND NOT secret AND NOT struck
     ) AS involved
     FROM character WHERE kind = 'npc' AND (involved OR instr(?, name)) ORDER BY id`,
    sessionId,
    story,
  );
  const involvedBefore = `SELECT 1 FROM entry_subject JOIN entry ON entry.id = entryId
    WHERE characterId = ? AND entryId < ? AND NOT secret`;
  const names = seen
    .filter(({ name, involved }) => involved || isNamedIn(story, name))
    .filter(({ id }) => !db.get(involvedBefore, id, firstId))
    .map(({ name }) => name);
  const earlier = names.length > 0 ? storyBefore(db, firstId) : '';
  return names.filter((name) => !isNamedIn(earlier, name));
}

function storyBefore(db: Db, entryId: number): string {
  const sql = `SELECT group_concat(facts ->> 'text', ' ') AS story FROM entry WHERE id < ? AND NOT secret`;
  return db.get<{ story: string | null }>(sql, entryId)?.story ?? '';
}

/** As a whole word: a line about Solange does not introduce Sol. */
function isNamedIn(story: string, name: string): boolean {
  const escaped = name.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&');
  return story.includes(name) && new RegExp(`(?<!\\p{L})${escaped}(?!\\p{L})`, 'u').test(story);
}

/** Those that ended, then the one that the evening stopped in the middle of. */
function fightsIn(facts: Facts[], lang: Lang): string[] {
  const steps = facts
    .filter((one) => one.about === 'fight')
    .filter((one) => one.kind === 'round' || one.kind === 'ended');
  return steps.flatMap((one) => {
    if (one.kind === 'ended') return tell(one, lang);
    return one === steps.at(-1) ? sessionText[lang].recapParts.unfinished(one.fight, one.round) : [];
  });
}

/** Each task as the session left it. */
function tasksIn(facts: Facts[], lang: Lang): string[] {
  const last = new Map(facts.flatMap((one) => (one.about === 'task' ? [[one.task, one] as const] : [])));
  return [...last.values()].map((one) => (one.kind === 'ended' ? tell(one, lang) : one.task));
}

/** The players will read it, so it is drawn from public entries and public loose ends alone. */
export function draftRecap(db: Db, session: Session, lang: Lang): string {
  const t = sessionText[lang].recapParts;
  const told = entries.where(db, 'sessionId = ? AND NOT secret AND NOT struck ORDER BY id', session.id);
  const facts = told.map((entry) => entry.facts);
  const looseEnds = worldsVisited(db, session)
    .flatMap(({ id }) => openLooseEnds(db, id))
    .flatMap(({ text, secret }) => (secret ? [] : [text]));
  const clues = facts.filter((one) => one.kind === 'clue');

  const list = (heading: string, names: string[]): string =>
    names.length > 0 ? `${heading} ${sentence(formatList(names, lang))}` : '';
  const run = (heading: string, texts: string[]): string =>
    texts.length > 0 ? [heading, ...texts.map(sentence)].join(' ') : '';
  const summary = [
    list(t.met, firstMet(db, session.id, told)),
    run(t.fights, fightsIn(facts, lang)),
    run(t.tasks, tasksIn(facts, lang)),
    run(
      t.clues,
      clues.map(({ text }) => text),
    ),
    run(t.looseEnds, looseEnds),
  ];
  return [...storyOf(told, lang), summary.filter(Boolean).join('\n')].filter(Boolean).join('\n\n');
}
