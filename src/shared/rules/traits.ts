import { shares, type Game, type Share } from './games';

/** What a game has. The rules and the screen both read it, even with no campaign open. */
interface GameTraits {
  /** Whether the travellers of a new campaign change world, unless the GM says otherwise. */
  hops: boolean;
  /** The kit that a new campaign is offered, if the game has a genre of its own. */
  genre: string;
  /** Whether Bones buy advantages and rerolls. */
  bones: boolean;
  /** Whether a round opens with declarations, and is played in phases. */
  phases: boolean;
  /** The parts of a pool, to which a state may add dice. */
  shares: readonly Share[];
  /** Whether a skill can be closed to those who have not learnt it. */
  advancedSkills: boolean;
  /** The level of a skill that has just been learnt. */
  firstLevel: number;
  talents: boolean;
  /** Whether its scores and skills are house rules, which an import may add to. */
  openLists: boolean;
  /** Where its sheet keeps the maximum of general health. */
  healthField: 'hitPoints' | 'generalHealth';
}

export const gameTraits: Record<Game, GameTraits> = {
  sigil: {
    hops: false,
    genre: 'occult',
    bones: true,
    phases: false,
    shares: [],
    advancedSkills: false,
    firstLevel: 0,
    talents: false,
    openLists: false,
    healthField: 'hitPoints',
  },
  sum: {
    hops: true,
    genre: '',
    bones: false,
    phases: true,
    shares,
    advancedSkills: true,
    firstLevel: 1,
    talents: true,
    openLists: true,
    healthField: 'generalHealth',
  },
};
