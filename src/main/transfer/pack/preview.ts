import type { PackCounts } from '@shared/files/packs';
import type { Label } from '@shared/language/lang';
import { firstFree, fold } from '@shared/language/text';
import { nameKey } from '@shared/markdown/references';
import type { PackPreview } from '@shared/messages/packs';
import { games } from '@shared/rules/games';
import { rulebookOf } from '@main/campaign/worlds/campaign';
import { defaultRulebook, scoresOf, skillsOf } from '@main/rules/rulebook';
import type { Db } from '@main/storage/db';
import type { Pack } from './format';

export function countsOf({ world, notes, characters, pictures, fights, tasks, relations }: Pack): PackCounts {
  const count = <Kind>(items: { kind: Kind }[], ...kinds: NoInfer<Kind>[]): number =>
    items.filter(({ kind }) => kinds.includes(kind)).length;
  return {
    places: count(notes, 'place'),
    factions: count(notes, 'faction'),
    notes: notes.length - count(notes, 'place', 'faction'),
    npcs: count(characters, 'npc'),
    templates: count(characters, 'template'),
    pictures: pictures.length,
    pins: pictures.flatMap(({ pins }) => pins).length,
    skills: world.skills.length,
    fights: fights.length,
    tasks: tasks.length - count(tasks, 'clock'),
    clocks: count(tasks, 'clock'),
    relations: relations.length,
  };
}

function areNamesakes(first: Label, second: Label): boolean {
  return Object.values(first).some((name) => Object.values(second).map(fold).includes(fold(name)));
}

/** The id that this campaign has for a skill which the pack borrowed from its own, if any. */
export function houseSkillFor(db: Db | null, { world }: Pack, name: Label): string | undefined {
  const book = { ...(db ? rulebookOf(db) : defaultRulebook), worldSkills: [] };
  return skillsOf(book, world.game).find((skill) => areNamesakes(skill.name, name))?.id;
}

/** `Marsh`, then `Marsh 2`: a hop and a link both find a world by its name. */
function freeName(db: Db | null, name: string): string {
  const taken = new Set(
    db?.all<{ name: string }>('SELECT name FROM world').map((world) => nameKey(world.name)),
  );
  return firstFree(
    name,
    (number) => `${name.slice(0, 190)} ${number}`,
    (free) => !taken.has(nameKey(free)),
  );
}

/** With no campaign, as for a new one. */
export function previewPack(db: Db | null, pack: Pack): PackPreview {
  const book = db ? rulebookOf(db) : defaultRulebook;
  const known = games.flatMap((game) => scoresOf(book, game)).map(({ id }) => id);
  const { skills, scores } = pack.borrowed;
  const name = freeName(db, pack.world.name);
  return {
    name,
    renamed: name !== pack.world.name,
    secrets: pack.secrets,
    counts: countsOf(pack),
    addedSkills: skills.map((skill) => skill.name).filter((each) => !houseSkillFor(db, pack, each)),
    unknownScores: scores.filter(({ id }) => !known.includes(id)).map((score) => score.name),
  };
}
