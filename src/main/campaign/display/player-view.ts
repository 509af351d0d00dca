import type { Character } from '@shared/campaign/characters';
import type { PublicTask } from '@shared/campaign/tasks';
import type { World } from '@shared/campaign/worlds';
import type { Description } from '@shared/journal/description';
import type { Lang } from '@shared/language/lang';
import type { Db } from '@main/storage/db';
import { publicFight, type PublicFight } from '../fights/public-fight';
import { entries } from '../sessions/entries';
import { lastEndedSession, openSession } from '../sessions/sessions';
import { publicTasks } from '../tasks/views';
import { publicEntry } from '../visibility/public-entries';
import { currentWorld } from '../worlds/worlds';
import { handoutOf, picturesInHandout, recapOf, type Handout } from './handout';
import { whatIsShown } from './shown';

export type ShownTask = Omit<PublicTask, 'id' | 'segments'>;

/** It holds no id, time or counter: a gap in one would betray a secret roll or a hidden combatant. */
export interface PlayerView {
  world: Pick<World, 'name' | 'genre' | 'premise' | 'picture' | 'colour'>;
  party: Pick<Character, 'name' | 'role' | 'portrait' | 'colour'>[];
  fight: PublicFight | null;
  tasks: ShownTask[];
  /** Latest first. */
  rolls: Record<Lang, Description>[];
  previously: Handout | null;
  /** What the GM is showing, in front of all the rest. */
  handout: Handout | null;
}

const rollsShown = 4;
const facesShown = 8;

function shownTask(task: PublicTask): ShownTask {
  const { kind, name, status, goal, progress, against, attempts, sides, clues } = task;
  return { kind, name, status, goal, progress, against, attempts, sides, clues };
}

function partyIn(db: Db, worldId: number): PlayerView['party'] {
  return db.all(
    `SELECT name, role, portrait, colour FROM character
     WHERE kind = 'player' AND NOT archived AND NOT dead AND coalesce(worldId = ?, true) ORDER BY id LIMIT ?`,
    worldId,
    facesShown,
  );
}

/** A hop leaves the last world's rolls behind. */
function latestRolls(db: Db, sessionId: number): PlayerView['rolls'] {
  const latest = entries.where(
    db,
    `sessionId = ? AND NOT secret AND NOT struck AND (rollId IS NOT NULL OR facts ->> 'kind' IN ('blow', 'table', 'oracle', 'hop'))
       ORDER BY id DESC LIMIT ?`,
    sessionId,
    rollsShown,
  );
  const hop = latest.findIndex(({ facts }) => facts.kind === 'hop');
  return (hop < 0 ? latest : latest.slice(0, hop)).flatMap((entry) => publicEntry(entry)?.description ?? []);
}

/** Built field by field: what is not named here cannot reach the players. Null while the display is blank. */
export function playerView(db: Db): PlayerView | null {
  const shown = whatIsShown(db);
  if (shown.blank) return null;
  const { id, name, genre, premise, picture, colour } = currentWorld(db);
  const open = openSession(db);
  // For the players, a session begins with its first public entry: a secret roll starts one too.
  const begun = open && entries.find(db, 'sessionId = ? AND NOT secret', open.id);
  return {
    world: { name, genre, premise, picture, colour },
    party: partyIn(db, id),
    fight: publicFight(db),
    tasks: publicTasks(db).map(shownTask),
    rolls: begun ? latestRolls(db, open.id) : [],
    previously: begun ? null : recapOf(lastEndedSession(db)),
    handout: handoutOf(db, shown),
  };
}

/** The only pictures that the players' window may fetch. */
export function picturesIn({ world, party, fight, handout }: PlayerView): string[] {
  const portraits = (fight?.order ?? party).map(({ portrait }) => portrait);
  const drawn = handout ? picturesInHandout(handout) : [];
  return [world.picture, ...portraits, ...drawn].flatMap((hash) => hash ?? []);
}
