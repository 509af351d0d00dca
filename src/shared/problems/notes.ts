import { label } from '../language/lang';

const en = {};

const fr: typeof en = {};

const fields = {
  owner: label('Filed under', 'Classée sous'),
  typed: label('Search', 'Recherche'),
};

export const noteProblems = { en, fr, fields };
