import { writeLink, type Link } from '@shared/campaign/notes';
import { playAmbush } from './ambush';
import { outfitTravellers } from './belongings';
import { createCaravanCast, type CaravanCast } from './caravan-cast';
import { planLastWeek, planNextWeek, planTonight } from './caravan-plans';
import { mapCaravan } from './caravan-places';
import type { Stage } from './stage';
import type { Travellers } from './travellers';

function writeNotes({ play, say }: Stage, worldId: number, { sarn, amer }: CaravanCast): void {
  const link = (id: number): string =>
    writeLink({ kind: 'character', id, name: play('character.get', { id })?.name ?? '' });
  play('note.create', {
    owner: { kind: 'world', id: worldId },
    secret: false,
    title: say('The law of the convoy', 'La loi du convoi'),
    text: say(
      `1. Nobody stops.\n2. Water is counted aloud.\n3. Whoever falls may run.\n\nAs ${link(sarn)} recites it each dawn.`,
      `1. Personne ne s’arrête.\n2. L’eau se compte à voix haute.\n3. Qui tombe a le droit de courir.\n\nTelle que ${link(sarn)} la récite à chaque aube.`,
    ),
  });
  play('note.create', {
    secret: true,
    title: say('The Lamplighter', 'L’Allumeur'),
    text: say(
      `He breaks one thing in each world, to see who mends it.\n\n- **Orchards:** the root\n- **Saint-Brume:** the lighthouse\n- **Here:** he has had a word with ${link(amer)}`,
      `Il casse une chose dans chaque monde, pour voir qui la répare.\n\n- **Vergers :** la racine\n- **Saint-Brume :** le phare\n- **Ici :** il a dit un mot à ${link(amer)}`,
    ),
  });
  play('world.create', {
    name: say('The Library of Tides', 'La Bibliothèque des Marées'),
    premise: say('Twice a day, the books go out.', 'Deux fois par jour, les livres se retirent.'),
    secrets: say(
      'The twelfth orchard is in the reading room.',
      'Le douzième verger est dans la salle de lecture.',
    ),
    colour: '#6fb7b0',
  });
}

function beginTasks({ play, say }: Stage, { nour, isaure }: Travellers, { sarn }: CaravanCast): Link {
  const log = play('task.create', {
    kind: 'overTime',
    name: say('Decipher the first pilot’s log', 'Déchiffrer le journal du premier pilote'),
    goal: 10,
    tests: [{ characterId: isaure, skill: 'languages', difficulty: 'hard' }, {}],
    clues: [
      { at: 3, text: say('The convoy has been driving in a circle.', 'Le convoi tourne en rond.') },
      {
        at: 7,
        text: say(
          'The circle is a wall, and it keeps the sea out.',
          'Ce cercle est une digue, qui retient la mer.',
        ),
      },
      {
        at: 10,
        text: say('One wagon carries the last wave.', 'Un des chariots transporte la dernière vague.'),
      },
    ],
  }).id;
  for (const dice of ['27', '55', '44']) play('task.roll', { id: log, dice: [dice] });
  const joust = play('task.create', {
    kind: 'joust',
    name: say('Talk Ysolde Sarn into a halt', 'Convaincre Ysolde Sarn de faire halte'),
    goal: 3,
    tests: [
      { characterId: nour, skill: 'persuasion' },
      { characterId: sarn, score: 'reasoning' },
    ],
  });
  for (const dice of [
    ['31', '70'],
    ['82', '40'],
    ['12', '55'],
  ])
    play('task.roll', { id: joust.id, dice });
  return { kind: 'task', id: joust.id, name: joust.name };
}

/** The current stay, up to the middle of tonight's fight. */
export function playCaravan(stage: Stage, travellers: Travellers): void {
  const { play, say } = stage;
  const { nour, isaure, timeo } = travellers;
  const { world, stay } = play('world.current', {});
  const cast = createCaravanCast(stage);
  const sailing = play('world.addSkill', {
    worldId: world.id,
    name: say('Sand sailing', 'Char à voile'),
    score: 'agility',
    price: 2,
  });
  play('world.addSkill', {
    worldId: world.id,
    name: say('Dowsing', 'Art du sourcier'),
    score: 'perception',
    price: 4,
  });
  writeNotes(stage, world.id, cast);
  mapCaravan(stage, world.id, cast, travellers);

  stage.evening(21, say('Whoever falls may run', 'Qui tombe a le droit de courir'), () => {
    stage.scene('The last wagon', 'Le dernier chariot');
    stage.test({ characterId: timeo, skill: 'athletics' }, '09', 'catching the ladder', 'attraper l’échelle');
    stage.test(
      { characterId: cast.oualid, skill: 'tracking' },
      '33',
      'reading their tracks',
      'lire leurs traces',
    );
    stage.tell(
      'Oualid looks at their footprints, which begin from nowhere, and asks nothing.',
      'Oualid regarde leurs traces, qui partent de nulle part, et ne demande rien.',
    );
    play('ledger.buy', { characterId: nour, skillId: sailing.id });
    outfitTravellers(stage, travellers);
    return say(
      'The travellers ran for the last wagon of a city that never stops. Oualid the dowser vouched for them.',
      'Les voyageurs ont couru après le dernier chariot d’une ville qui ne s’arrête jamais. Oualid le sourcier s’est porté garant.',
    );
  });

  stage.evening(7, say('Loose wheels', 'Des roues desserrées'), () => {
    planLastWeek(stage);
    play('test.roll', { request: { characterId: cast.amer, skill: 'deceit' }, dice: '14', secret: true });
    stage.tell(
      'Brother Bitter has axle grease under his nails. Nobody noticed.',
      'Frère Amer a de la graisse d’essieu sous les ongles. Personne ne l’a vu.',
      'secret',
    );
    stage.tell(
      'He gives Isaure the first pilot’s log, a little too readily.',
      'Il confie à Isaure le journal du premier pilote, un peu trop volontiers.',
      'keyMoment',
    );
    play('looseEnd.add', {
      stayId: stay.id,
      text: say('Who is loosening the wheels?', 'Qui desserre les roues ?'),
    });
    return say(
      'A third wagon lost a wheel. Brother Bitter lent Isaure a log that nobody can read, and there are sails on the horizon.',
      'Un troisième chariot a perdu une roue. Frère Amer a prêté à Isaure un journal que personne ne sait lire, et il y a des voiles à l’horizon.',
    );
  });

  stage.goToTonight(127);
  // Two hours over the pilot's log bring it to 17:00.
  play('time.set', { day: 12, hour: '15:00' });
  play('session.start', { title: say('Sails on the horizon', 'Des voiles à l’horizon') });
  const addCards = planTonight(stage, cast);
  const joust = beginTasks(stage, travellers, cast);
  stage.test(
    { characterId: isaure, score: 'perception', difficulty: 'average' },
    '24',
    'keeping watch',
    'faire le guet',
  );
  stage.tell(
    'The sails come out of the sun, three abreast.',
    'Les voiles sortent du soleil, à trois de front.',
  );
  stage.wait(25);
  playAmbush(stage, travellers, cast);
  const { id = 0, name = '' } = play('fight.table', {})?.fight ?? {};
  addCards({ kind: 'fight', id, name }, joust);
  planNextWeek(stage, cast);
}
