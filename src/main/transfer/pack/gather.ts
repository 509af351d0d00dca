import { byTextField, textFields, type Character } from '@shared/campaign/characters';
import type { Note } from '@shared/campaign/notes';
import type { Pin } from '@shared/campaign/pictures';
import { endsOf } from '@shared/campaign/places';
import type { World } from '@shared/campaign/worlds';
import { games } from '@shared/rules/games';
import type { Sheet } from '@shared/rules/sheets';
import { pinsOn } from '@main/campaign/pictures/library';
import { presences } from '@main/campaign/places/people';
import { relations } from '@main/campaign/places/relations';
import { countOf, type Task } from '@main/campaign/tasks/tasks';
import { publicLabel } from '@main/campaign/visibility/pins';
import { rulebookOf } from '@main/campaign/worlds/campaign';
import { worlds } from '@main/campaign/worlds/worlds';
import { defaultRulebook, scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { choose } from './choose';
import type { Pack } from './format';
import { Ids } from './ids';
import { packedName, packedText, type Packing } from './links';

// Each row is copied field by field, so that a new column is in no pack until it is named here.

type Packed<List extends keyof Pack> = Pack[List] extends (infer Item)[] ? Item : never;

/** Its figures stay, since nobody could play them otherwise. */
function withoutStory(sheet: Sheet): Sheet {
  return 'drive' in sheet ? { ...sheet, drive: '', background: '', oddity: '' } : sheet;
}

function packCharacter({ ids, secrets }: Packing, who: Character): Packed<'characters'> {
  const isExtra = who.kind === 'extra';
  return {
    kind: who.kind === 'player' ? 'npc' : who.kind,
    name: who.name,
    fightId: ids.of('fight', who.fightId),
    sheets: games
      .flatMap((game) => who.sheets[game] ?? [])
      .map((sheet) => ids.sheet(secrets ? sheet : withoutStory(sheet))),
    portrait: who.portrait,
    dead: who.dead && !isExtra,
    archived: who.archived,
    ...byTextField((field) => (secrets || !textFields[field].gmOnly ? who[field] : '')),
    attitude: secrets ? who.attitude : '',
    tags: secrets ? who.tags : [],
  };
}

function packNote(packing: Packing, note: Note): Packed<'notes'> {
  const { db, ids, secrets } = packing;
  const present = secrets ? presences.where(db, 'noteId = ? ORDER BY id', note.id) : [];
  return {
    kind: note.kind,
    parentId: ids.of('note', note.parentId),
    characterId: ids.of('character', note.characterId),
    secret: note.secret,
    title: note.title,
    text: packedText(packing, note),
    want: secrets ? note.want : '',
    people: present.flatMap(({ characterId }) => ids.of('character', characterId) ?? []),
  };
}

/** One whose link is left behind keeps the words that it showed. */
function packPin({ db, ids, secrets }: Packing, pin: Pin): Packed<'pictures'>['pins'][number] {
  const { x, y, secret } = pin;
  const link = ids.end(pin.link);
  if (link || !pin.link) return { x, y, label: pin.label, link, secret };
  return {
    x,
    y,
    label: (secrets ? pin.label || pin.link.name : publicLabel(db, pin)).slice(0, 80),
    link,
    secret,
  };
}

/** As it was before it began. Only the clock of a page keeps its count. */
function packTask({ db, ids, secrets }: Packing, task: Task): Packed<'tasks'> {
  const { kind, goal, threshold, name, secret, sides, game } = task;
  const noteId = ids.of('note', task.noteId);
  return {
    ...{ kind, goal, threshold, name, secret, sides, game, noteId },
    tests: task.tests.map((test) => ids.test(test)),
    clues: secrets ? task.clues : [],
    notes: secrets ? task.notes : '',
    progress: noteId ? Math.min(goal, countOf(db, task).progress) : 0,
  };
}

/** The house rules and the other worlds' skills that these sheets and tasks name. */
function borrowedBy(
  db: Db,
  world: World,
  used: Pick<Pack, 'world' | 'characters' | 'tasks'>,
): Pack['borrowed'] {
  const sheets = used.characters.flatMap((who) => who.sheets);
  const tests = used.tasks.flatMap((task) => task.tests);
  const elsewhere = worlds.where(db, 'id <> ? ORDER BY id', world.id).flatMap(({ skills }) => skills);
  const book = { ...rulebookOf(db), worldSkills: elsewhere };
  function beyond<Rule extends { id: string }>(
    listOf: (from: typeof book, game: World['game']) => Rule[],
    named: unknown[],
  ): Rule[] {
    const published = games.flatMap((game) => listOf(defaultRulebook, game)).map(({ id }) => id);
    const all = new Map(games.flatMap((game) => listOf(book, game)).map((rule) => [rule.id, rule]));
    return [...all.values()].filter(({ id }) => named.includes(id) && !published.includes(id));
  }
  const skills = beyond(
    skillsOf,
    [...sheets.flatMap((sheet) => sheet.skills), ...tests].map(({ skill }) => skill),
  );
  const scores = beyond(scoresOf, [
    ...sheets.flatMap((sheet) => Object.keys(sheet.scores)),
    ...[...tests, ...skills, ...world.skills].map(({ score }) => score),
  ]);
  return {
    skills: skills.map(({ id, name, score, advanced }) => ({ id, name, score, advanced })),
    scores: scores.map(({ id, name }) => ({ id, name })),
  };
}

/** The same world gives the same pack, whatever campaign it is in. */
export function gather(db: Db, worldId: number, secrets: boolean): Pack {
  const world = worlds.get(db, worldId);
  const chosen = choose(db, worldId, secrets);
  const ids = new Ids();
  ids.set('world', worldId, 1);
  for (const kind of ['character', 'note', 'fight', 'task', 'picture'] as const)
    for (const [index, { id }] of chosen[kind].entries()) ids.set(kind, id, index + 1);
  const skills = world.skills.map(({ id, name, score, advanced = false, price }, index) => {
    ids.setSkill(id, `world-${index + 1}`);
    return { id: `world-${index + 1}`, name, score, advanced, price };
  });

  const packing = { db, ids, secrets };
  const { game, name, genre, premise, colour, picture, money } = world;
  const played = {
    world: {
      game,
      name,
      genre,
      premise,
      secrets: secrets ? world.secrets : '',
      colour,
      picture,
      money,
      skills,
    },
    characters: chosen.character.map((who) => packCharacter(packing, who)),
    tasks: chosen.task.map((task) => packTask(packing, task)),
  };
  return {
    secrets,
    ...played,
    borrowed: borrowedBy(db, world, played),
    notes: chosen.note.map((note) => packNote(packing, note)),
    pictures: chosen.picture.map(({ id, folder, hash }) => ({
      name: packedName(packing, { kind: 'picture', id }),
      folder: secrets ? folder : '',
      hash,
      pins: pinsOn(db, id)
        .filter(({ secret }) => secrets || !secret)
        .map((pin) => packPin(packing, pin)),
    })),
    fights: chosen.fight.map(({ name, game, orderOnly, combatants }) => ({
      ...{ name, game, orderOnly },
      combatants: combatants.flatMap(({ characterId: id, copyOf, side, hidden }) => {
        const characterId = ids.of('character', id);
        return characterId ? [{ characterId, copyOf, side, hidden }] : [];
      }),
    })),
    relations: relations
      .where(db, secrets ? 'true ORDER BY id' : 'NOT secret ORDER BY id')
      .flatMap((relation) => {
        const [from, to] = endsOf(relation).map((end) => ids.end(end));
        return from && to ? [{ from, words: relation.words, to, secret: relation.secret }] : [];
      }),
  };
}
