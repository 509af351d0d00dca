import { label, type Label, type Lang } from '../language/lang';
import type { Game } from '../rules/games';
import type { Target } from './kinds';

/** The parts of each kind of piece that the GM can rewrite. Others mention a piece by its `name`. */
export const pieceFields = {
  world: ['name'],
  premise: ['text'],
  oddity: ['text'],
  arrival: ['text'],
  /** Its name is what is at stake. Each goal is that of the faction with the same number. */
  conflict: ['text', 'name', 'goal1', 'outcome1', 'goal2', 'outcome2', 'goal3', 'outcome3'],
  faction: ['name', 'text', 'means'],
  place: ['name', 'text', 'trouble'],
  person: ['name', 'role', 'mannerism', 'want', 'secret', 'tie'],
  secret: ['text'],
  rumour: ['text'],
  skill: ['name', 'text', 'price'],
  money: ['name', 'text'],
  gear: ['name', 'price'],
  foe: ['name', 'weapon', 'text'],
  session: ['text'],
} as const;
export type PieceKind = keyof typeof pieceFields;
export type PieceField = (typeof pieceFields)[PieceKind][number];

/** What else a piece was drawn with. */
type Trait = 'calling' | 'gender' | 'strength' | 'weaponKind' | 'aptitude' | 'head' | 'table';

export interface Piece {
  /** Its kind and its number: `faction2`. */
  key: string;
  kind: PieceKind;
  number: number;
  words: Partial<Record<PieceField | Trait, string>>;
  locked: boolean;
  /** The rows that it came from, which no other piece may have. */
  rows: string[];
  /** Set when the world already has it. It is then only mentioned, as this link if it can be one. */
  existing?: Target | true;
}

export interface Invention {
  id: number;
  worldId: number | null;
  game: Game;
  lang: Lang;
  /** One genre, or two that are crossed. */
  kits: string[];
  pieces: Piece[];
}

export const longestArc = 20;

/** On the screen, in the notes of a kept world and in print. A note of such a title shows that a world has that part. */
export const partTitles = {
  oddity: label('What is strange here', 'Ce qui est étrange ici'),
  arrival: label('The arrival', 'L’arrivée'),
  conflict: label('The conflict', 'Le conflit'),
  faction: label('Factions', 'Factions'),
  place: label('Places', 'Lieux'),
  person: label('People', 'Personnages'),
  secret: label('Secrets', 'Secrets'),
  rumour: label('Rumours', 'Rumeurs'),
  skill: label('Skills of this world', 'Compétences de ce monde'),
  gear: label('Money and prices', 'Monnaie et prix'),
  foe: label('Foes', 'Adversaires'),
  session: label('The arc', 'L’arc'),
} satisfies Partial<Record<PieceKind, Label>>;

/** A kit's factions are singular, but a GM's are often `the Owls` or `les Racleurs`. */
export function isPlural(name: string, lang: Lang): boolean {
  return lang === 'fr' ? /^les /i.test(name) : /^the (?!.* of ).*[^su]s$/i.test(name);
}

/** The first three people lead the factions, and the others keep a place. Each is found at one. */
export function standingOf(person: number): { leads: number | null; keeps: number | null; at: number } {
  const keeps = person > 3 ? person - 3 : null;
  return { leads: keeps ? null : person, keeps, at: keeps ?? [4, 5, 2][person - 1] ?? 1 };
}
