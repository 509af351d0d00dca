import { standingOf, type Invention, type Piece } from '@shared/campaign/invention';
import type { Calling, WeaponKind } from '@shared/campaign/kits';
import type { Strength } from '@shared/campaign/roster';
import { verbatim, type Label } from '@shared/language/lang';
import type { Game } from '@shared/rules/games';
import type { Rulebook, WorldSkill } from '@shared/rules/house-rules';
import type { Sheet } from '@shared/rules/sheets';
import type { Die } from '@main/rules/dice/dice';
import { npcSheet } from '@main/rules/npc-sheet';
import { scoresOf } from '@main/rules/rulebook';
import { systems } from '@main/rules/systems';
import { outfitOfFoe, type Foe } from '../kits/foes';
import type { Kit } from '../kits/kit';
import { drawOutfit } from '../kits/outfits';

export function skillOf({ words }: Piece, game: Game): Omit<WorldSkill, 'id'> {
  return {
    name: verbatim(words.name ?? ''),
    score: systems[game].npcs.scoreLike(words.aptitude ?? ''),
    price: Number(words.price),
  };
}

function foeOf({
  words: { name = '', calling, strength, weapon, weaponKind = 'melee', text = '' },
}: Piece): Foe {
  return {
    name,
    calling: calling as Calling,
    strength: strength as Strength,
    weapon: weapon ? { name: weapon, kind: weaponKind as WeaponKind } : undefined,
    tactics: text,
  };
}

/** For a person or a foe. Those who lead a faction are the stronger. */
export function sheetOfPiece(
  piece: Piece,
  { game, lang }: Pick<Invention, 'game' | 'lang'>,
  kits: Kit[],
  book: Rulebook,
  die: Die,
): Sheet {
  const kit = kits[(piece.number - 1) % kits.length] as Kit;
  const strength = standingOf(piece.number).leads ? 'skilled' : 'ordinary';
  const outfit =
    piece.kind === 'foe'
      ? outfitOfFoe(kit, foeOf(piece), die)
      : drawOutfit(kit, piece.words.role ?? '', piece.words.calling as Calling, strength, die);
  return npcSheet(game, outfit, book, lang, die);
}

/** The name of the score that an invented skill is rolled on. */
export function scoreOfSkill(piece: Piece, game: Game, book: Rulebook): Label | undefined {
  const { score } = skillOf(piece, game);
  return scoresOf(book, game).find(({ id }) => id === score)?.name;
}
