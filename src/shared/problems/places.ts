import { label } from '../language/lang';

const en = {
  'page.plainNote': ({ name }: { name: string }) => `“${name}” is neither a place nor a faction.`,
  'page.untitled': () => 'give the faction a name first.',
  'page.noFaction': ({ name }: { name: string }) => `${name} has no faction.`,
  'page.otherFaction': ({ name, faction }: { name: string; faction: string }) =>
    `for ${name}, “${faction}” would not lead to this page: it is in another world, or another page has its name.`,
  'clock.otherTask': ({ name }: { name: string }) => `“${name}” is not a clock.`,
  'clock.leftBehind': ({ name }: { name: string }) => `“${name}” waits for the travellers to come back.`,
  'reminder.answered': () => 'that has already been answered.',
  'relation.withItself': () => 'a relation joins two different things.',
};

const fr: typeof en = {
  'page.plainNote': ({ name }) => `« ${name} » n’est ni un lieu ni une faction.`,
  'page.untitled': () => 'donnez d’abord un nom à la faction.',
  'page.noFaction': ({ name }) => `${name} n’a pas de faction.`,
  'page.otherFaction': ({ name, faction }) =>
    `pour ${name}, « ${faction} » ne mènerait pas à cette page : elle est dans un autre monde, ou une autre page porte son nom.`,
  'clock.otherTask': ({ name }) => `« ${name} » n’est pas une horloge.`,
  'clock.leftBehind': ({ name }) => `« ${name} » attend le retour des voyageurs.`,
  'reminder.answered': () => 'vous avez déjà répondu.',
  'relation.withItself': () => 'une relation lie deux choses différentes.',
};

const fields = {
  became: label('What it has become', 'Ce qu’il est devenu'),
  words: label('Relation', 'Relation'),
};

export const placeProblems = { en, fr, fields };
