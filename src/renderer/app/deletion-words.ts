import type { Deleted } from '@shared/bridge';
import { formatList, plural } from '@shared/language/format';
import type { Lang } from '@shared/language/lang';

type Noun = Record<Lang, [one: string, many?: string]>;

/** By table, whatever owns the others first. Rows that only tie two things together go unsaid. */
const nouns: Record<string, Noun> = {
  world: { en: ['world'], fr: ['monde'] },
  invention: {
    en: ['world being invented', 'worlds being invented'],
    fr: ['monde en cours d’invention', 'mondes en cours d’invention'],
  },
  stay: { en: ['stay'], fr: ['séjour'] },
  session: { en: ['session'], fr: ['séance'] },
  fight: { en: ['fight'], fr: ['combat'] },
  task: { en: ['task'], fr: ['tâche'] },
  character: { en: ['character'], fr: ['personnage'] },
  note: { en: ['note'], fr: ['note'] },
  library_picture: { en: ['picture'], fr: ['image'] },
  pin: { en: ['pin'], fr: ['repère'] },
  relation: { en: ['relation'], fr: ['relation'] },
  entry: { en: ['journal entry', 'journal entries'], fr: ['entrée du journal', 'entrées du journal'] },
  loose_end: { en: ['loose end'], fr: ['fil en suspens', 'fils en suspens'] },
  ledger_line: {
    en: ['line of experience or dream points', 'lines of experience or dream points'],
    fr: ['ligne d’expérience ou de points de rêve', 'lignes d’expérience ou de points de rêve'],
  },
  left_gear: {
    en: ['item left in a world', 'items left in a world'],
    fr: ['objet laissé dans un monde', 'objets laissés dans un monde'],
  },
  party_item: {
    en: ['item of the party’s', 'items of the party’s'],
    fr: ['objet du groupe', 'objets du groupe'],
  },
  world_time: { en: ['clock'], fr: ['horloge'] },
  task_adjustment: { en: ['correction'], fr: ['correction'] },
  handout: { en: ['handout'], fr: ['document remis', 'documents remis'] },
  state: { en: ['state'], fr: ['état'] },
  combatant: {
    en: ['place in a turn order', 'places in a turn order'],
    fr: ['place dans un ordre du tour', 'places dans un ordre du tour'],
  },
};

const sentence = {
  en: (first: string, rest: string) => `Deleted: ${first}${rest && `, with ${rest}`}.`,
  fr: (first: string, rest: string) => `Suppression : ${first}${rest && `, avec ${rest}`}.`,
};

/** “Deleted: 1 character, with 2 notes and 1 state.” Empty if nothing went. */
export function deletionNotice(deleted: Deleted, lang: Lang, named?: string): string {
  const counted = Object.entries(nouns).flatMap(([table, noun]) =>
    deleted[table] ? [plural[lang](deleted[table], ...noun[lang])] : [],
  );
  const [first, ...rest] = named ? [named, ...counted] : counted;
  return first ? sentence[lang](first, formatList(rest, lang)) : '';
}
