import { writeLink, type Link } from '@shared/campaign/notes';
import { dayOf } from '@main/rules/calendar';
import type { CaravanCast } from './caravan-cast';
import type { Stage } from './stage';

const week = 7 * 24 * 60 * 60 * 1000;

function linker({ play }: Stage): (id: number) => string {
  return (id) => writeLink({ kind: 'character', id, name: play('character.get', { id })?.name ?? '' });
}

/** It leaves a secret for tonight's. */
export function planLastWeek({ play, say }: Stage): void {
  const { id } = play('plan.create', { title: say('Loose wheels', 'Des roues desserrées') });
  const text = say(
    '## The Cistern\nA third wheel comes off. The keeper of the water is too helpful.\n\n## Secrets\n- [ ] The first pilot kept a log.\n- [ ] The captain of the Scrapers was born on the convoy.',
    '## La Citerne\nUne troisième roue se détache. Le gardien de l’eau est trop serviable.\n\n## À révéler\n- [ ] Le premier pilote tenait un journal.\n- [ ] Qui commande les Racleurs a vu le jour dans le convoi.',
  );
  play('note.update', { id, text });
  play('plan.update', { noteId: id, publicTitles: true });
  play('plan.next', {});
  play('note.tick', { noteId: id, line: 4, ticked: true });
}

function prepareTables({ play, say }: Stage, worldId: number): void {
  play('note.create', {
    owner: { kind: 'world', id: worldId },
    title: say('Rumours', 'Rumeurs'),
    text: say(
      '| d6 | Rumour |\n|---|---|\n| 1–2 | The last wagon is always the same one. |\n| 3–4 | 1d4+1 barrels were counted twice this morning. |\n| 5 | Someone has seen a gull. |\n| 6 | The rope at the helm is getting shorter. |',
      '| d6 | Rumeur |\n|---|---|\n| 1–2 | Le dernier chariot est toujours le même. |\n| 3–4 | 1d4+1 tonneaux ont été comptés deux fois ce matin. |\n| 5 | Quelqu’un a vu une mouette. |\n| 6 | La corde de la barre raccourcit. |',
    ),
  });
}

/** Up to its first scene. Gives the function that writes the rest, once its fight and its task exist. */
export function planTonight(stage: Stage, cast: CaravanCast): (fight: Link, task: Link) => void {
  const { play, say, lang } = stage;
  const who = linker(stage);
  const { world } = play('world.current', {});
  prepareTables(stage, world.id);
  const picture = play('library.add', {
    name: say('The salt flats', 'Le désert de sel'),
    hash: world.picture ?? '',
  });
  const { id, text: drafted } = play('plan.create', {
    title: say('Sails on the horizon', 'Des voiles à l’horizon'),
    lang,
  });
  const scenes = say(
    `## Dawn on the flats
The salt is pink until the sun is up. ${who(cast.oualid)} counts the water aloud.

## At the helm
> [!read]
> The wheel is taller than a house, and nobody is holding it. A rope does.

${who(cast.sarn)} will not stop. \`perception hard\` sees old ruts ahead. ${who(cast.amer)} arrives with 1d10+2 novices.

CARDS
${writeLink({ kind: 'picture', ...picture })}

## The cistern wagon
${who(cast.amer)} is bailing, though nothing leaks. \`empathy average\` hears that he is afraid of it.

## What the worm wants
It has followed them for a week, and has eaten nobody. %%It is after the sourdough.%%

`,
    `## L’aube sur le sel
Le sel reste rose jusqu’au lever du soleil. ${who(cast.oualid)} compte l’eau à voix haute.

## À la barre
> [!read]
> La roue est plus haute qu’une maison, et personne ne la tient. Une corde s’en charge.

${who(cast.sarn)} ne s’arrêtera pas. \`percevoir difficile\` révèle de vieilles ornières. ${who(cast.amer)} arrive avec 1d10+2 novices.

CARDS
${writeLink({ kind: 'picture', ...picture })}

## Le chariot-citerne
${who(cast.amer)} écope, alors que rien ne fuit. Il a peur de ce qu’il y a dans l’eau.

## Ce que veut le ver
Il les suit depuis une semaine, et n’a mangé personne. %%C’est le levain qui l’attire.%%

`,
  );
  const outline = { from: drafted.indexOf('## '), to: drafted.lastIndexOf('## ') };
  play('note.update', { id, text: drafted.slice(0, outline.from) + scenes + drafted.slice(outline.to) });
  for (const text of [
    say('The wheels were loosened from inside.', 'Les roues ont été desserrées de l’intérieur.'),
    say('The worm follows the yeast.', 'Le ver suit le levain.'),
    say('Nobody has steered for nine years.', 'Personne ne tient la barre depuis neuf ans.'),
  ])
    play('plan.addSecret', { noteId: id, text });
  play('plan.update', { noteId: id, publicTitles: true });
  const textNow = (): string => play('plan.get', { noteId: id })?.note.text ?? '';

  play('plan.next', {});
  stage.wait(25);
  play('plan.next', {});
  play('note.tick', { noteId: id, line: textNow().trimEnd().split('\n').length - 1, ticked: true });
  return (fight, task) =>
    play('note.update', { id, text: textNow().replace('CARDS', `${writeLink(task)}\n${writeLink(fight)}`) });
}

export function planNextWeek(stage: Stage, cast: CaravanCast): void {
  const { play, say, lang } = stage;
  const who = linker(stage);
  const day = dayOf(new Date(stage.chance.now().getTime() + week));
  const { id, text: drafted } = play('plan.create', {
    title: say('The last wave', 'La dernière vague'),
    day,
    lang,
  });
  const text = say(
    `## The convoy stops
> [!read]
> For the first time in sixty years, you can hear your own footsteps.

${who(cast.sarn)} has cut the rope. Everyone looks to the travellers.

## The sealed wagon
It is wet to the touch. ${who(cast.oualid)}’s rod points at it, and breaks.

## Secrets
- [ ] The sea is one day behind the convoy.
`,
    `## Le convoi s’arrête
> [!read]
> Pour la première fois depuis soixante ans, on entend le bruit de ses propres pas.

${who(cast.sarn)} a coupé la corde. Tous se tournent vers les voyageurs.

## Le chariot scellé
Il est humide au toucher. La baguette d’${who(cast.oualid)} le désigne, et se brise.

## À révéler
- [ ] La mer n’a qu’un jour de retard sur le convoi.
`,
  );
  play('note.update', { id, text: drafted.slice(0, drafted.indexOf('## ')) + text });
}
