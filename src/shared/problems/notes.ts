import { label } from '../language/lang';

const en = {
  'note.insideItself': () => 'a note cannot go inside itself, or inside one of its own notes.',
  'note.tooDeep': ({ most }: { most: number }) => `notes nest at most ${most} deep.`,
  'note.notBeside': () => 'the note that it was to go before is no longer there.',
};

const fr: typeof en = {
  'note.insideItself': () => 'une note ne peut aller ni dans elle-même, ni dans l’une de ses propres notes.',
  'note.tooDeep': ({ most }) => `les notes s’imbriquent sur ${most} niveaux au plus.`,
  'note.notBeside': () => 'la note qu’elle devait précéder n’est plus là.',
};

const fields = {
  owner: label('Filed under', 'Classée sous'),
  tag: label('Tag', 'Étiquette'),
  typed: label('Search', 'Recherche'),
};

export const noteProblems = { en, fr, fields };
