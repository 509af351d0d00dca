import type { End, PageKind } from '@shared/campaign/places';
import type { CaravanCast } from './caravan-cast';
import type { Stage } from './stage';
import type { Travellers } from './travellers';

/** The caravan's factions and places, and what lies between its people. */
export function mapCaravan(
  { play, say }: Stage,
  worldId: number,
  cast: CaravanCast,
  party: Travellers,
): void {
  const person = (id: number): End => ({ kind: 'character', id });

  function page(kind: PageKind, title: string, text: string, more: { want?: string; secret?: boolean }): End {
    const owner = { kind: 'world', id: worldId } as const;
    return { kind: 'note', id: play('note.create', { kind, owner, title, text, secret: false, ...more }).id };
  }

  function clock({ id: noteId }: End, name: string, goal: number, amount: number, notes: string): void {
    const taskId = play('clock.add', { noteId, name, goal });
    play('clock.update', { taskId, notes });
    play('clock.tick', { taskId, amount });
  }

  const axles = page(
    'faction',
    say('The Axles', 'Les Essieux'),
    say(
      'The wheelwrights, who have ruled since the first dawn.',
      'Les charrons, qui gouvernent depuis la première aube.',
    ),
    { want: say('That the convoy never stop', 'Que le convoi ne s’arrête jamais') },
  );
  const cistern = page(
    'faction',
    say('The Cistern', 'La Citerne'),
    say('Twelve monks, who count the water aloud.', 'Douze moines, qui comptent l’eau à voix haute.'),
    { want: say('To stop, and let the sea catch up', 'S’arrêter, et laisser la mer les rejoindre') },
  );
  const scrapers = page(
    'faction',
    say('The Scrapers', 'Les Racleurs'),
    say(
      'The children of those who fell, and ran too slowly.',
      'Les enfants de ceux qui sont tombés, et ont couru trop lentement.',
    ),
    { want: say('What the last wagon carries', 'Ce que transporte le dernier chariot'), secret: true },
  );
  const helm = page(
    'place',
    say('The Helm', 'La Barre'),
    say(
      'A wheel as tall as a house, worn thin where the hands go.',
      'Une roue haute comme une maison, usée là où se posent les mains.',
    ),
    {},
  );
  const wagon = page(
    'place',
    say('The Last Wagon', 'Le Dernier Chariot'),
    say(
      'Sealed with tar, and always damp.\n\n> [!secret]\n> Put an ear to it: it has tides.',
      'Scellé au goudron, et toujours humide.\n\n> [!secret]\n> Collez-y l’oreille : il a ses marées.',
    ),
    {},
  );
  clock(
    cistern,
    say('The lead axle breaks', 'L’essieu de tête cède'),
    6,
    3,
    say('The convoy halts, and the horizon turns blue.', 'Le convoi s’arrête, et l’horizon devient bleu.'),
  );
  clock(
    scrapers,
    say('The clans unite', 'Les clans s’unissent'),
    4,
    1,
    say('Two hundred sails, at noon.', 'Deux cents voiles, à midi.'),
  );
  for (const [characterId, { id: noteId }] of [
    [cast.sarn, helm],
    [cast.oualid, wagon],
  ] as const)
    play('page.addPerson', { noteId, characterId });
  for (const [from, words, to, secret] of [
    [cistern, say('sabotages', 'sabote'), axles, true],
    [scrapers, say('covets', 'convoite'), wagon, true],
    [person(cast.sarn), say('trusts', 'se fie à'), person(cast.amer), false],
    [person(cast.vexin), say('is the brother of', 'est le frère de'), person(cast.sarn), true],
    [person(party.timeo), say('owes', 'a une dette envers'), person(cast.oualid), false],
  ] as const)
    play('relation.add', { from, words, to, secret });
}
