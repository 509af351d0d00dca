import { plural } from '@shared/language/format';

const en = {
  title: 'Search',
  action: 'Search the campaign',
  hint: 'Characters, notes, worlds, sessions, tasks, fights and the whole journal. Accents do not matter.',
  nothing: 'Nothing in the campaign has all of these words.',
  results: 'Results',
  count: (count: number) => plural.en(count, 'result'),
  more: 'More results',
  entry: (session: number) => `journal, session ${session}`,
  gmOnly: 'GM only',
};

const fr: typeof en = {
  title: 'Rechercher',
  action: 'Rechercher dans la campagne',
  hint: 'Personnages, notes, mondes, séances, tâches, combats et tout le journal. Les accents sont facultatifs.',
  nothing: 'Rien dans la campagne ne contient tous ces mots.',
  results: 'Résultats',
  count: (count) => plural.fr(count, 'résultat'),
  more: 'Plus de résultats',
  entry: (session) => `journal, séance ${session}`,
  gmOnly: 'MJ seulement',
};

export const searchText = { en, fr };
