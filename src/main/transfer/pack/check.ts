import { addressOf, type LinkKind } from '@shared/campaign/kinds';
import { deepestNote } from '@shared/campaign/notes';
import { gameOfKind } from '@shared/campaign/tasks';
import { packLimits } from '@shared/files/packs';
import { attempt, refuse } from '@shared/problems';
import { checkedSetup } from '@main/campaign/tasks/setup';
import { isRecord } from '../import/draft';
import { listOf, pack, type Pack } from './format';

export function damaged(where: string): never {
  return refuse('pack.damaged', { where });
}

function areDistinct(values: unknown[]): boolean {
  return new Set(values).size === values.length;
}

/** That every id leads somewhere, and that nothing would be refused halfway through an import. */
function checkMeaning(given: Pack): void {
  const { characters, notes, pictures, fights, tasks, relations } = given;
  const has = (kind: LinkKind, id: number | null | undefined): boolean =>
    (id ?? 0) <= listOf(given, kind).length;
  function checkEach<Item>(list: string, items: Item[], isSound: (item: Item, id: number) => boolean): void {
    const index = items.findIndex((item, at) => !isSound(item, at + 1));
    if (index >= 0) damaged(`${list} ${index + 1}`);
  }

  if (!areDistinct([...given.world.skills, ...given.borrowed.skills].map(({ id }) => id))) damaged('skills');
  checkEach(
    'characters',
    characters,
    ({ kind, fightId }) => has('fight', fightId) && (kind === 'extra') === (fightId !== null),
  );
  const depths = [0];
  checkEach('notes', notes, ({ parentId, characterId, people }, id) => {
    const depth = (depths[id] = (depths[parentId ?? 0] ?? Infinity) + 1);
    const sameOwner = !parentId || notes[parentId - 1]?.characterId === characterId;
    return (
      depth <= deepestNote &&
      sameOwner &&
      areDistinct(people) &&
      [characterId, ...people].every((who) => has('character', who))
    );
  });
  checkEach('pictures', pictures, ({ pins }) => pins.every(({ link }) => !link || has(link.kind, link.id)));
  checkEach('fights', fights, ({ combatants, game }, id) => {
    const fighters = combatants.map(({ characterId }) => characters[characterId - 1]);
    return (
      areDistinct(fighters) &&
      fighters.every(
        (who) => who && (who.fightId ?? id) === id && who.sheets.some((sheet) => sheet.game === game),
      )
    );
  });
  checkEach('tasks', tasks, (task) => {
    const { kind, game, noteId, tests, progress, goal } = task;
    const fitsKind = (gameOfKind[kind] ?? game) === game && (kind === 'clock' || (!noteId && !progress));
    const leads = has('note', noteId) && tests.every(({ characterId }) => has('character', characterId));
    return fitsKind && leads && progress <= goal && attempt(() => checkedSetup(task)).ok;
  });
  checkEach(
    'relations',
    relations,
    ({ from, to }) => has(from.kind, from.id) && has(to.kind, to.id) && addressOf(from) !== addressOf(to),
  );
}

export function checkedPack(given: unknown): Pack {
  const lists = Object.values(isRecord(given) ? given : {}).filter((value) => Array.isArray(value));
  if (lists.some(({ length }) => length > packLimits.things))
    refuse('pack.tooMany', { limit: packLimits.things });
  const { data, error } = pack.safeParse(given);
  const path = error?.issues[0]?.path.map((step) => (typeof step === 'number' ? step + 1 : String(step)));
  if (!data) damaged(path?.join(' ').slice(0, 100) || 'world.json');
  checkMeaning(data);
  return data;
}
