import type { Session } from '@shared/campaign/sessions';
import type { World } from '@shared/campaign/worlds';
import { joined } from '@shared/journal/description';
import { worlds } from '@main/campaign/worlds/worlds';
import { passage, type Block } from './blocks';
import { anchorOf, coverOf, hasChapters, sessionByline, stayByline, timelineOf } from './front-matter';
import { momentsOf } from './moments';
import { notesOf } from './notes';
import { chaptersWith, type Chapter, type Chronicle } from './outline';
import { peopleOf } from './people';
import { endingOf } from './stay-ending';
import { notesOfTasksPlayed, preparedTasks } from './task-notes';

function aboutWorld(chronicle: Chronicle, { id, premise, secrets }: World): Block[] {
  return [
    ...passage('', premise),
    ...(chronicle.players ? [] : passage(chronicle.t.secrets, secrets, true)),
    ...notesOf(chronicle, { kind: 'world', id }),
  ];
}

function* sessionOf(
  chronicle: Chronicle,
  chapter: Chapter,
  session: Session,
  level: number,
): Generator<Block[]> {
  const { t, scope } = chronicle;
  const spanned = chaptersWith(chronicle, session);
  const begins = spanned[0] === chapter;
  const name = t.session(session.number);
  const heading: Block = {
    type: 'heading',
    of: 'session',
    level,
    kicker: session.title && name,
    title: (session.title || name) + (begins ? '' : ` (${t.continued})`),
    byline: begins ? sessionByline(chronicle, session) : undefined,
    anchor: anchorOf(chapter, session),
  };
  const waiting = scope.kind === 'session' ? [] : [heading];
  if (begins) yield [...waiting.splice(0), ...passage(t.recap, session.recap)];
  for (const page of momentsOf(chronicle, chapter, session, level + 1)) {
    // After a hop, the rest of the evening has a heading only if there is something to tell.
    yield page.length > 0 ? [...waiting.splice(0), ...page] : [];
  }
  if (spanned.at(-1) !== chapter) return;
  yield notesOf(chronicle, { kind: 'session', id: session.id });
  if (scope.kind === 'session') yield notesOfTasksPlayed(chronicle, session.id);
}

export function* chapterOf(chronicle: Chronicle, chapter: Chapter): Generator<Block[]> {
  const { t, scope } = chronicle;
  const { stay, world, returning } = chapter;
  if (scope.kind === 'session') {
    for (const session of chapter.sessions) yield* sessionOf(chronicle, chapter, session, 1);
    return;
  }
  const heading: Block = {
    type: 'heading',
    of: 'stay',
    level: 2,
    kicker: joined([t.stay(chapter.number), returning && t.returning]),
    title: world.name,
    byline: stayByline(chronicle, chapter),
    anchor: anchorOf(chapter),
    picture: returning ? null : world.picture,
    colour: world.colour,
  };
  const headed = hasChapters(chronicle);
  yield [...(headed ? [heading] : []), ...(headed && returning ? [] : aboutWorld(chronicle, world))];
  for (const session of chapter.sessions) yield* sessionOf(chronicle, chapter, session, headed ? 3 : 2);
  yield endingOf(chronicle, stay);
}

function* worldsToCome(chronicle: Chronicle): Generator<Block[]> {
  const { db, t } = chronicle;
  const future = worlds.where(db, 'id NOT IN (SELECT worldId FROM stay) ORDER BY id');
  if (future.length > 0) {
    yield [{ type: 'heading', of: 'appendix', level: 2, title: t.worldsToCome, secret: true }];
  }
  for (const world of future) {
    const { name: title, genre: byline, picture } = world;
    yield [
      { type: 'heading', of: 'topic', level: 3, title, byline, picture },
      ...aboutWorld(chronicle, world),
    ];
  }
}

/** The whole chronicle, in pages short enough to read between two of the GM's gestures. */
export function* blocksOf(chronicle: Chronicle): Generator<Block[]> {
  const { t, scope, players, chapters } = chronicle;
  const oneSession = scope.kind === 'session';
  yield [coverOf(chronicle)];
  if (!oneSession) yield timelineOf(chronicle);
  for (const chapter of chapters) yield* chapterOf(chronicle, chapter);
  yield* peopleOf(chronicle);
  if (oneSession) yield timelineOf(chronicle);
  if (scope.kind !== 'campaign') return;
  const notes = notesOf(chronicle, null);
  if (notes.length > 0) yield [{ type: 'heading', of: 'appendix', level: 2, title: t.notes }, ...notes];
  if (players) return;
  yield preparedTasks(chronicle);
  yield* worldsToCome(chronicle);
}
