import type { World } from '@shared/campaign/worlds';
import { label } from '@shared/language/lang';
import { combatants, fights } from '@main/campaign/fights/fights';
import { readOf } from '@main/campaign/kinds';
import { notes } from '@main/campaign/notes/notes';
import type { Context } from '@main/campaign/operation';
import { library, pins } from '@main/campaign/pictures/library';
import { moveUnseen } from '@main/campaign/places/clocks';
import { presences } from '@main/campaign/places/people';
import { relate } from '@main/campaign/places/relations';
import { characters } from '@main/campaign/roster/characters';
import { checkedSetup } from '@main/campaign/tasks/setup';
import { tasks } from '@main/campaign/tasks/tasks';
import { keepLinksTo } from '@main/campaign/word-index/renames';
import { rulebookOf } from '@main/campaign/worlds/campaign';
import { worlds } from '@main/campaign/worlds/worlds';
import { scoresOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import { storePicture } from '@main/storage/pictures';
import type { ReadPack } from './file';
import type { Pack } from './format';
import { Ids } from './ids';
import { unpackedText } from './links';
import { houseSkillFor, previewPack } from './preview';

export const packLabel = label('import of a world', 'l’import du monde');

/** A skill that this campaign's rules lack becomes the world's own, so that every sheet can still be rolled. */
function addWorld(db: Db, pack: Pack, ids: Ids): World {
  const { skills, ...described } = pack.world;
  const { id } = worlds.insert(db, { ...described, name: previewPack(db, pack).name });
  ids.set('world', 1, id);
  const lacking = pack.borrowed.skills.flatMap((skill) => {
    const known = houseSkillFor(db, pack, skill.name);
    if (known) ids.setSkill(skill.id, known);
    return known ? [] : [{ ...skill, price: 1 }];
  });
  const scores = scoresOf(rulebookOf(db), described.game).map((score) => score.id);
  const own = [...skills, ...lacking].map((skill, index) => {
    const ownId = `world-${id}-${index + 1}`;
    ids.setSkill(skill.id, ownId);
    return {
      ...skill,
      id: ownId,
      score: scores.includes(skill.score) ? skill.score : (scores[0] ?? skill.score),
    };
  });
  return worlds.update(db, id, { skills: own });
}

function addCast(db: Db, pack: Pack, worldId: number, ids: Ids): void {
  for (const [index, { name, game, orderOnly }] of pack.fights.entries())
    ids.set('fight', index + 1, fights.insert(db, { name, game, orderOnly, worldId }).id);
  for (const [index, who] of pack.characters.entries()) {
    const sheets = Object.fromEntries(who.sheets.map((sheet) => [sheet.game, ids.sheet(sheet)]));
    const row = { ...who, sheets, worldId, fightId: ids.of('fight', who.fightId) };
    ids.set('character', index + 1, characters.insert(db, row).id);
  }
  for (const [index, fight] of pack.fights.entries()) {
    for (const [rank, one] of fight.combatants.entries()) {
      const [fightId, characterId] = [ids.own('fight', index + 1), ids.own('character', one.characterId)];
      combatants.insert(db, { ...one, fightId, characterId, rank });
    }
  }
}

/** With no text yet: it may link to what comes later. */
function addNotes(db: Db, pack: Pack, worldId: number, ids: Ids): void {
  const last = db.get<{ position: number | null }>(
    'SELECT max(position) AS position FROM note WHERE parentId IS NULL',
  );
  for (const [index, { people, text, ...note }] of pack.notes.entries()) {
    const { id } = notes.insert(db, {
      ...note,
      secret: note.secret || note.kind === 'plan',
      worldId: note.characterId ? null : worldId,
      characterId: ids.of('character', note.characterId),
      parentId: ids.of('note', note.parentId),
      position: (last?.position ?? 0) + index + 1,
    });
    ids.set('note', index + 1, id);
    for (const who of people) presences.insert(db, { noteId: id, characterId: ids.own('character', who) });
  }
}

function addTasks(db: Db, pack: Pack, worldId: number, ids: Ids): void {
  for (const [index, { progress, noteId, game, ...setup }] of pack.tasks.entries()) {
    const checked = checkedSetup({ ...setup, tests: setup.tests.map((test) => ids.test(test)) });
    const { id } = tasks.insert(db, {
      ...checked,
      game,
      noteId: ids.of('note', noteId),
      worldId: noteId ? null : worldId,
    });
    if (progress > 0) moveUnseen(db, id, progress);
    ids.set('task', index + 1, id);
  }
}

function addLinks(db: Db, pack: Pack, ids: Ids): void {
  for (const [index, { text }] of pack.notes.entries())
    if (text) notes.update(db, ids.own('note', index + 1), { text: unpackedText(ids, text) });
  for (const [index, picture] of pack.pictures.entries()) {
    for (const pin of picture.pins) {
      const target = ids.end(pin.link);
      const link = target && { ...target, name: readOf(db, target, 'name') ?? '' };
      pins.insert(db, { ...pin, link, pictureId: ids.own('picture', index + 1) });
    }
  }
  for (const { from, to, words, secret } of pack.relations)
    relate(
      db,
      { ...from, id: ids.own(from.kind, from.id) },
      { ...to, id: ids.own(to.kind, to.id) },
      words,
      secret,
    );
}

/** Always as a new world, prepared and unseen. Nothing that the campaign had is merged or replaced. */
export function settlePack({ db, step }: Context, { pack, pictures }: ReadPack): Pick<World, 'id' | 'name'> {
  const { characters: cast, fights: battles, tasks: work, pictures: shelf } = pack;
  const names = [...cast, ...battles, ...work, ...shelf].map(({ name }) => name);
  keepLinksTo(db, [...names, ...pack.notes.map(({ title }) => title), previewPack(db, pack).name]);
  for (const picture of pictures) storePicture(db, picture);
  const ids = new Ids();
  const { id: worldId, name } = addWorld(db, pack, ids);
  addCast(db, pack, worldId, ids);
  addNotes(db, pack, worldId, ids);
  addTasks(db, pack, worldId, ids);
  for (const [index, { name, folder, hash }] of shelf.entries())
    ids.set('picture', index + 1, library.insert(db, { name, folder, hash, worldId }).id);
  addLinks(db, pack, ids);
  step.subject = name;
  return { id: worldId, name };
}
