import type { Session } from '@shared/campaign/sessions';
import { joined } from '@shared/journal/description';
import { formatDay, formatList } from '@shared/language/format';
import { gameNames } from '@shared/rules/games';
import { whoWasThere } from '@main/campaign/sessions/sessions';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { dayOf, daysBetween } from '@main/rules/calendar';
import type { Cover, Timeline } from './blocks';
import { chaptersWith, type Chapter, type Chronicle } from './outline';
import { partyOf } from './people';

function spanOf({ lang }: Chronicle, first: string, last: string): string {
  return [...new Set([first, last])].map((day) => formatDay(day, lang)).join(' – ');
}

export function stayByline(chronicle: Chronicle, { stay, world }: Chapter): string {
  const { firstDay, lastDay } = stay;
  const days = lastDay
    ? spanOf(chronicle, firstDay, lastDay)
    : chronicle.t.since(formatDay(firstDay, chronicle.lang));
  return joined([world.genre, gameNames[world.game], days]);
}

export function sessionByline(chronicle: Chronicle, session: Session): string {
  const { db, t, lang } = chronicle;
  const names = whoWasThere(db, session);
  return joined([formatDay(session.day, lang), names.length > 0 && t.with(formatList(names, lang))]);
}

export function anchorOf(chapter: Chapter, session?: Session): string {
  return session ? `stay-${chapter.number}-session-${session.number}` : `stay-${chapter.number}`;
}

/** A campaign that never left its first world needs no chapter for it. */
export function hasChapters({ scope, chapters }: Chronicle): boolean {
  return scope.kind === 'campaign' && chapters.length > 1;
}

function titlesOf(chronicle: Chronicle): Pick<Cover, 'kicker' | 'title' | 'byline'> {
  const { db, t, lang, scope, chapters, sessions } = chronicle;
  const { name } = theCampaign(db);
  const [first] = sessions;
  const worlds = [...new Set(chapters.map(({ world }) => world.name))];
  if (scope.kind === 'session' && first) {
    return {
      kicker: joined([name, first.title && t.session(first.number)]),
      title: first.title || t.session(first.number),
      byline: joined([formatDay(first.day, lang), formatList(worlds, lang)]),
    };
  }
  if (scope.kind === 'stay') {
    return { kicker: name, title: chapters[0].world.name, byline: stayByline(chronicle, chapters[0]) };
  }
  const days = first && spanOf(chronicle, first.day, (sessions.at(-1) ?? first).day);
  return {
    kicker: t.chronicle,
    title: name,
    byline: joined([
      worlds.length > 1 ? t.worlds(worlds.length) : worlds[0],
      first && t.sessions(sessions.length),
      days,
    ]),
  };
}

export function coverOf(chronicle: Chronicle): Cover {
  const { t, players, chapters } = chronicle;
  const { world } = chapters.findLast((chapter) => chapter.world.picture) ?? chapters[0];
  return {
    type: 'cover',
    ...titlesOf(chronicle),
    edition: players ? t.playersEdition : t.gmEdition,
    picture: world.picture,
    colour: world.colour,
    party: partyOf(chronicle).map(({ name, portrait }) => ({ name, portrait })),
  };
}

/** The worlds so far, which is also the table of contents. Nothing when it would list one thing. */
export function timelineOf(chronicle: Chronicle): Timeline[] {
  const { t, now, scope, earlier, chapters } = chronicle;
  const stops = [...earlier, ...chapters].map((chapter) => {
    const { stay, world } = chapter;
    const listed = chapter.sessions.filter(
      (session) => scope.kind !== 'session' && chaptersWith(chronicle, session)[0] === chapter,
    );
    return {
      world: world.name,
      byline: stayByline(chronicle, chapter),
      colour: world.colour,
      days: Math.max(1, daysBetween(stay.firstDay, stay.lastDay ?? dayOf(now))),
      anchor: hasChapters(chronicle) ? anchorOf(chapter) : null,
      sessions: listed.map((session) => ({
        anchor: anchorOf(chapter, session),
        number: session.number,
        title: session.title || formatDay(session.day, chronicle.lang),
      })),
    };
  });
  if (stops.length === 1 && chronicle.sessions.length < 2) return [];
  return [{ type: 'timeline', title: stops.length > 1 ? t.timeline : t.contents, stops }];
}
