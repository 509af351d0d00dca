import type { Session } from '@shared/campaign/sessions';
import { plainText } from '@shared/journal/description';
import { describe, type Entry, type Facts } from '@shared/journal/entry';
import { formatTally } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';
import { sessionText } from '@shared/messages/sessions';
import type { Db } from '@main/storage/db';
import { entries } from './entries';
import { worldsVisited } from './sessions';
import { openLooseEnds } from '../stays/loose-ends';
import { forPlayers } from '../visibility/public-entries';
import { firstMet } from '../visibility/stories';

/** When the GM starred nothing, the evening is told by its last few lines. */
const linesKept = 5;

function sentence(text: string): string {
  return /[.!?…»”"]$/.test(text) ? text : `${text}.`;
}

function aside(text: string, remark: string | undefined): string {
  return remark ? `${text} (${remark.charAt(0).toLowerCase()}${remark.slice(1)})` : text;
}

function inWords(facts: Facts, lang: Lang): string {
  if (facts.about === 'story' || facts.kind === 'clue') return facts.text;
  const { title, verdict } = describe(facts, lang);
  // A joust's verdict begins with its winner's name.
  const named = facts.about === 'task' && facts.sides.some((side) => side && verdict?.startsWith(side));
  return named ? `${plainText(title)} (${verdict})` : aside(plainText(title), verdict);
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
    if (opens || moments.includes(entry)) paragraphs.at(-1)?.push(sentence(inWords(entry.facts, lang)));
  }
  return paragraphs.map((sentences) => sentences.join(' '));
}

/** Those that ended, then the one that the evening stopped in the middle of. */
function fightsIn(facts: Facts[], lang: Lang): string[] {
  const steps = facts
    .filter((one) => one.about === 'fight')
    .filter((one) => one.kind === 'round' || one.kind === 'ended');
  return steps.flatMap((one) => {
    if (one.kind === 'ended') return inWords(one, lang);
    return one === steps.at(-1) ? sessionText[lang].recapParts.unfinished(one.fight, one.round) : [];
  });
}

/** Each task as the session left it. */
function tasksIn(facts: Facts[], lang: Lang): string[] {
  const last = new Map(facts.flatMap((one) => (one.about === 'task' ? [[one.task, one] as const] : [])));
  return [...last.values()].map((one) => (one.kind === 'ended' ? inWords(one, lang) : one.task));
}

/** The players will read it, so it is drawn from public entries and public loose ends alone. */
export function draftRecap(db: Db, session: Session, lang: Lang): string {
  const t = sessionText[lang].recapParts;
  // What was played after it was left open is the next session's.
  const clause = 'sessionId = ? AND NOT struck AND at <= coalesce(?, at) ORDER BY id';
  const told = forPlayers(entries.where(db, clause, session.id, session.leftAt));
  const facts = told.map((entry) => entry.facts);
  const looseEnds = worldsVisited(db, session)
    .flatMap(({ id }) => openLooseEnds(db, id))
    .flatMap(({ text, secret }) => (secret ? [] : [text]));
  const clues = facts.filter((one) => one.kind === 'clue' || one.kind === 'learned');

  const list = (heading: string, names: string[]): string =>
    names.length > 0 ? `${heading} ${sentence(formatTally(names, lang))}` : '';
  const run = (heading: string, texts: string[]): string =>
    texts.length > 0 ? [heading, ...texts.map(sentence)].join(' ') : '';
  const summary = [
    list(t.met, firstMet(db, session, told)),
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
