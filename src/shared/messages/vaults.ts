import { formatList, plural } from '../language/format';

/** What an import of notes did, or would do. */
export interface VaultCounts {
  added: number;
  updated: number;
  unchanged: number;
  /** Edited here, and left as they are. */
  kept: number;
  folders: number;
  pictures: number;
  characters: number;
  worlds: number;
}

type Phrases = Record<keyof VaultCounts, [one: string, many: string]>;

const phrases: Record<'en' | 'fr', Phrases> = {
  en: {
    added: ['new note', 'new notes'],
    folders: ['new folder', 'new folders'],
    pictures: ['new picture', 'new pictures'],
    characters: ['new character', 'new characters'],
    worlds: ['new world', 'new worlds'],
    updated: ['note updated', 'notes updated'],
    kept: ['note kept as edited here', 'notes kept as edited here'],
    unchanged: ['note unchanged', 'notes unchanged'],
  },
  fr: {
    added: ['nouvelle note', 'nouvelles notes'],
    folders: ['nouveau dossier', 'nouveaux dossiers'],
    pictures: ['nouvelle image', 'nouvelles images'],
    characters: ['nouveau personnage', 'nouveaux personnages'],
    worlds: ['nouveau monde', 'nouveaux mondes'],
    updated: ['note mise à jour', 'notes mises à jour'],
    kept: ['note gardée telle que modifiée ici', 'notes gardées telles que modifiées ici'],
    unchanged: ['note inchangée', 'notes inchangées'],
  },
};

function told(counts: VaultCounts, lang: 'en' | 'fr'): string {
  const parts = (Object.keys(phrases[lang]) as (keyof VaultCounts)[]).flatMap((key) =>
    counts[key] > 0 ? plural[lang](counts[key], ...phrases[lang][key]) : [],
  );
  return formatList(parts, lang);
}

const en = {
  counts: (counts: VaultCounts) => `${told(counts, 'en') || 'Nothing new'}.`,
  missing: (names: string[]) => `Linked to, but not there yet: ${names.join(', ')}.`,
  conflict: (path: string) => `${path}: differs here too. See --edited.`,
};

const fr: typeof en = {
  counts: (counts) => `${told(counts, 'fr') || 'Rien de nouveau'}.`,
  missing: (names) => `Liens encore sans cible : ${names.join(', ')}.`,
  conflict: (path) => `${path} : diffère aussi ici. Voir --edited.`,
};

export const vaultMessages = { en, fr };
