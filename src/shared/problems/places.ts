import { label } from '../language/lang';

const en = {
  'page.plainNote': ({ name }: { name: string }) => `“${name}” is neither a place nor a faction.`,
  'relation.withItself': () => 'a relation joins two different things.',
};

const fr: typeof en = {
  'page.plainNote': ({ name }) => `« ${name} » n’est ni un lieu ni une faction.`,
  'relation.withItself': () => 'une relation lie deux choses différentes.',
};

const fields = {
  words: label('Relation', 'Relation'),
};

export const placeProblems = { en, fr, fields };
