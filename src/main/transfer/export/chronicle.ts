import { joined } from '@shared/journal/description';
import type { Session } from '@shared/sessions';
import type { World } from '@shared/worlds';
import { worlds } from '@main/campaign/worlds/worlds';
import { passage, type Block } from './blocks';
import { anchorOf, coverOf, hasChapters, sessionByline, stayByline, timelineOf } from './front-matter';
import { momentsOf } from './moments';
import { notesOf } from './notes';
import { chaptersWith, type Chapter, type Telling } from './outline';
import { peopleOf } from './people';
import { endingOf } from './stay-ending';

function aboutWorld(telling: Telling, { id, premise, secrets }: World): Block[] {
  return [
    ...passage('', premise),
    ...(telling.players ? [] : passage(telling.t.secrets, secrets, true)),
    ...notesOf(telling, { kind: 'world', id }),
  ];
}

function* sessionOf(telling: Telling, chapter: Chapter, session: Session, level: number): Generator<Block[]> {
  const { t, scope } = telling;
  const spanned = chaptersWith(telling, session);
  const begins = spanned[0] === chapter;
  const name = t.session(session.number);
  const heading: Block = {
    type: 'heading',
    of: 'session',
    level,
    kicker: session.title && name,
    title: (session.title || name) + (begins ? '' : ` (${t.continued})`),
    byline: begins ? sessionByline(telling, session) : undefined,
    anchor: anchorOf(chapter, session),
  };
  const waiting = scope.kind === 'session' ? [] : [heading];
  if (begins) yield [...waiting.splice(0), ...passage(t.recap, session.recap)];
  for (const page of momentsOf(telling, chapter, session, level + 1)) {
    // After a hop, the rest of the evening has a heading only if there is something to tell.
    yield page.length > 0 ? [...waiting.splice(0), ...page] : [];
  }
  if (spanned.at(-1) === chapter) yield notesOf(telling, { kind: 'session', id: session.id });
}

function* chapterOf(telling: Telling, chapter: Chapter): Generator<Block[]> {
  const { t, scope } = telling;
  const { stay, world, returning } = chapter;
  if (scope.kind === 'session') {
    for (const session of chapter.sessions) yield* sessionOf(telling, chapter, session, 1);
    return;
  }
  const heading: Block = {
    type: 'heading',
    of: 'stay',
    level: 2,
    kicker: joined([t.stay(chapter.number), returning && t.returning]),
    title: world.name,
    byline: stayByline(telling, chapter),
    anchor: anchorOf(chapter),
    picture: returning ? null : world.picture,
    colour: world.colour,
  };
  const headed = hasChapters(telling);
  yield [...(headed ? [heading] : []), ...(headed && returning ? [] : aboutWorld(telling, world))];
  for (const session of chapter.sessions) yield* sessionOf(telling, chapter, session, headed ? 3 : 2);
  yield endingOf(telling, stay);
}

function* worldsToCome(telling: Telling): Generator<Block[]> {
  const { db, t } = telling;
  const future = worlds.where(db, 'id NOT IN (SELECT worldId FROM stay) ORDER BY id');
  if (future.length > 0) {
    yield [{ type: 'heading', of: 'appendix', level: 2, title: t.worldsToCome, secret: true }];
  }
  for (const world of future) {
    const { name: title, genre: byline, picture } = world;
    yield [{ type: 'heading', of: 'topic', level: 3, title, byline, picture }, ...aboutWorld(telling, world)];
  }
}

/** The whole chronicle, in pages short enough to read between two of the GM's gestures. */
export function* chronicleOf(telling: Telling): Generator<Block[]> {
  const { t, scope, players, chapters } = telling;
  const oneSession = scope.kind === 'session';
  yield [coverOf(telling)];
  if (!oneSession) yield timelineOf(telling);
  for (const chapter of chapters) yield* chapterOf(telling, chapter);
  yield* peopleOf(telling);
  if (oneSession) yield timelineOf(telling);
  if (scope.kind !== 'campaign') return;
  const notes = notesOf(telling, null);
  if (notes.length > 0) yield [{ type: 'heading', of: 'appendix', level: 2, title: t.notes }, ...notes];
  if (!players) yield* worldsToCome(telling);
}
