import { countedInPack, type PackCounts } from '../files/packs';
import { formatList, plural } from '../language/format';
import type { Label, Lang } from '../language/lang';

const nouns: Record<keyof PackCounts, Record<Lang, [one: string, many?: string]>> = {
  places: { en: ['place'], fr: ['lieu', 'lieux'] },
  factions: { en: ['faction'], fr: ['faction'] },
  notes: { en: ['note'], fr: ['note'] },
  npcs: { en: ['NPC'], fr: ['PNJ', 'PNJ'] },
  templates: { en: ['template'], fr: ['modèle'] },
  pictures: { en: ['picture'], fr: ['image'] },
  pins: { en: ['pin'], fr: ['repère'] },
  skills: { en: ['skill'], fr: ['compétence'] },
  fights: { en: ['fight'], fr: ['combat'] },
  tasks: { en: ['task'], fr: ['tâche'] },
  clocks: { en: ['clock'], fr: ['horloge'] },
  relations: { en: ['relation'], fr: ['relation'] },
};

function listed(counts: PackCounts, lang: Lang): string {
  const some = countedInPack.filter((what) => counts[what] > 0);
  return formatList(
    some.map((what) => plural[lang](counts[what], ...nouns[what][lang])),
    lang,
  );
}

const en = {
  /** In a file's name. */
  edition: (secrets: boolean): string => (secrets ? 'with secrets' : 'without secrets'),
  holds: (counts: PackCounts) => `It holds ${listed(counts, 'en') || 'only the world’s description'}.`,
  withoutSecrets: 'It was made without its secrets.',
  renamed: (name: string) => `This campaign has a world of that name, so this one is called “${name}”.`,
  addedSkills: (names: string[]) =>
    `This campaign’s rules lack these skills, which become the world’s own: ${formatList(names, 'en')}.`,
  unknownScores: (names: string[]) =>
    `This campaign’s rules lack ${formatList(names, 'en')}. The figures wait on the sheets until you add an aptitude of that name.`,
  added: (name: string) => `${name} is prepared, and unseen by the players.`,
};

const fr: typeof en = {
  edition: (secrets) => (secrets ? 'avec secrets' : 'sans secrets'),
  holds: (counts) => `Il contient ${listed(counts, 'fr') || 'seulement la description du monde'}.`,
  withoutSecrets: 'Il a été fait sans ses secrets.',
  renamed: (name) => `Cette campagne a déjà un monde de ce nom : celui-ci s’appelle « ${name} ».`,
  addedSkills: (names) =>
    `Ces compétences manquent aux règles de la campagne, et deviennent propres au monde : ${formatList(names, 'fr')}.`,
  unknownScores: (names) =>
    `Il manque aux règles de la campagne : ${formatList(names, 'fr')}. Les valeurs attendent sur les fiches que vous ajoutiez une aptitude de ce nom.`,
  added: (name) => `Le monde « ${name} » est préparé, et les joueurs n’en voient rien.`,
};

export const packMessages = { en, fr };

/** What to know of a pack before it comes into a campaign. */
export interface PackPreview {
  /** As it will be called there. */
  name: string;
  renamed: boolean;
  secrets: boolean;
  counts: PackCounts;
  addedSkills: Label[];
  unknownScores: Label[];
}

export function remarksOnPack(preview: PackPreview, lang: Lang): string[] {
  const t = packMessages[lang];
  const [skills, scores] = [preview.addedSkills, preview.unknownScores].map((all) =>
    all.map((name) => name[lang]),
  );
  return [
    t.holds(preview.counts),
    ...(preview.secrets ? [] : [t.withoutSecrets]),
    ...(preview.renamed ? [t.renamed(preview.name)] : []),
    ...(skills?.length ? [t.addedSkills(skills)] : []),
    ...(scores?.length ? [t.unknownScores(scores)] : []),
  ];
}
