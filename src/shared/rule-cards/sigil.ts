import { signed } from '../language/format';
import { label } from '../language/lang';
import { sigilAbilities, sigilSkills } from '../rules/games';
import type { HouseRules } from '../rules/house-rules';
import { house, initiativeRule, published, reading, type Cards, type Grid } from './card';
import { eitherGameCards } from './either-game';
import { stateGrid } from './states';

const skillGrid: Grid = {
  head: [label('Skill', 'Compétence'), label('Offered with', 'Proposée avec'), label('Focuses', 'Domaines')],
  rows: sigilSkills.map(({ name, score, focused }) => ({
    cells: [
      name,
      sigilAbilities.find(({ id }) => id === score)?.short ?? '',
      focused ? label('yes', 'oui') : '–',
    ],
  })),
};

export function sigilCards(rules: HouseRules): Cards<'sigil'> {
  const { pair, automaticResults, furtherAction } = rules.sigil;
  return {
    ...eitherGameCards(rules, 'sigil'),
    test: {
      section: 'sigil',
      parts: [
        published(
          'Add *ability + skill + difficulty* (+10 to −60). A d100 at or under that total succeeds.',
          'Additionnez *caractéristique + compétence + difficulté* (de +10 à −60). Un d100 qui ne dépasse pas ce total réussit.',
        ),
        pair === 'zeroTo99'
          ? reading(
              'The dice read *00 to 99*: a target of 45 is 46 chances in 100.',
              'Les dés se lisent *de 00 à 99* : un seuil de 45 laisse 46 chances sur 100.',
            )
          : house(
              'The dice read *01 to 100*: the double zero is 100.',
              'Les dés se lisent *de 01 à 100* : le double zéro vaut 100.',
            ),
        automaticResults
          ? house(
              'Whatever the target, up to *05* is a success and from *95* a failure.',
              '*05 ou moins* réussit toujours ; *95 ou plus* échoue toujours.',
            )
          : house(
              'Only the target decides: no number always succeeds or always fails.',
              'Seul le seuil décide : aucun nombre ne réussit ni n’échoue d’office.',
            ),
        published(
          'Matching dice make the result *crucial*, for better or for worse.',
          'Deux dés identiques rendent le résultat *crucial*, en bien comme en mal.',
        ),
        published(
          'Among successes, the *higher* roll is the better one.',
          'Entre deux réussites, le jet le plus *haut* est le meilleur.',
        ),
        house(
          '*Opposed:* the highest successful roll wins. A tie or two failures settles nothing.',
          '*Opposition :* le plus haut jet réussi l’emporte. Une égalité ou deux échecs ne tranchent rien.',
        ),
      ],
    },
    skills: {
      parts: [
        published(
          '*+10 a level*, from 0 to 5. Without the skill, *−20*; an ability alone has no penalty.',
          '*+10 par niveau*, de 0 à 5. Sans la compétence, *−20* ; une caractéristique seule n’a pas de malus.',
        ),
        published(
          'Choose the ability at each roll, to suit the action.',
          'La caractéristique se choisit à chaque jet, selon l’action.',
        ),
        published(
          'In a skill with *focuses*, every level past 0 is bought for one focus.',
          'Dans une compétence à *domaines*, chaque niveau au-delà de 0 ne vaut que pour un domaine.',
        ),
        skillGrid,
        house(
          'Those two columns are ours, like five of the French names. Shooting is offered with DEX. Outside a focus, use level 0.',
          'Ces deux colonnes sont de nous, comme cinq des noms français. Le tir est proposé avec DEX. Hors de ses domaines, on compte le niveau 0.',
        ),
      ],
    },
    advantage: {
      parts: [
        published(
          '*Advantage:* the player picks which die gives the tens. *Disadvantage:* the worse order applies.',
          '*Avantage :* le joueur décide quel dé donne les dizaines. *Désavantage :* le pire ordre s’impose.',
        ),
        {
          head: [
            label('2 and 4', '2 et 4'),
            label('Advantage', 'Avantage'),
            label('Disadvantage', 'Désavantage'),
          ],
          rows: [
            { cells: [label('against 45', 'contre 45'), '42', '24'] },
            { cells: [label('against 30', 'contre 30'), '24', '42'] },
          ],
        },
        reading(
          'From best to worst: a high success, a low success, a low failure, a high failure. The best is preselected.',
          'Du meilleur au pire : réussite haute, réussite basse, échec bas, échec haut. Le meilleur est présélectionné.',
        ),
        house(
          'Having both is having neither, and two of a kind count as one.',
          'Avoir les deux revient à n’avoir aucun, et deux fois le même ne compte qu’une fois.',
        ),
      ],
    },
    bones: {
      parts: [
        published(
          '*5 Bones*, minus any given up at creation. Following one’s *Drive* earns them back.',
          '*5 os*, moins ceux cédés à la création. On les regagne en suivant sa *motivation*.',
        ),
        published(
          'Spend them on an advantage, a reroll, a power, a perk, or an ally.',
          'Ils paient un avantage, une relance, un pouvoir, un atout ou l’aide à un allié.',
        ),
        house(
          'The price is *1*, unless a power says otherwise. Advantage is paid for before rolling.',
          'Le prix est de *1*, sauf si un pouvoir en fixe un autre. L’avantage se paie avant de lancer.',
        ),
        house(
          '*Reroll:* once, both dice, on one’s last roll, if nothing has been built on it. The new roll takes the old one’s place.',
          '*Relance :* une fois, les deux dés, sur son dernier jet, si rien n’en dépend encore. Le nouveau jet prend la place de l’ancien.',
        ),
      ],
    },
    task: {
      parts: [
        published(
          'Set a *score* to wear down and a *threshold* of 2 to 5 rolls.',
          'Fixez un *score* à épuiser et un *seuil* de 2 à 5 jets.',
        ),
        published(
          'Each roll uses up 1 of the threshold. A success also takes the *number rolled* off the score.',
          'Chaque jet consomme 1 du seuil. Une réussite retire en plus le *nombre obtenu* du score.',
        ),
        reading(
          'Emptying the score wins, even on the last roll. Running out of rolls first loses.',
          'Épuiser le score l’emporte, même au dernier jet. Manquer de jets avant, c’est l’échec.',
        ),
        house(
          'Anyone can roll next, with any skill. Crucial results count as ordinary ones.',
          'N’importe qui peut faire le jet suivant, avec toute compétence. Un résultat crucial compte comme un autre.',
        ),
      ],
    },
    fight: {
      section: 'sigil',
      parts: [
        published(
          '*Initiative:* the best of INIT d10. Play from the top down.',
          '*Initiative :* le meilleur de INIT d10. On joue du plus haut au plus bas.',
        ),
        initiativeRule(rules, 'sigil'),
        house(
          'DEX breaks ties. Someone *surprised* loses their turn for that round.',
          'La DEX départage. Qui est *surpris* perd son tour pour ce round.',
        ),
        house(
          `Every action past the round’s first adds *${signed(furtherAction)}* more. Defending is an action.`,
          `Chaque action après la première du round ajoute encore *${signed(furtherAction)}*. Se défendre est une action.`,
        ),
        house(
          '*Attack* with a test. In *defence*, the target may dodge a hit with DEX.',
          'On *attaque* par un test. En *défense*, la cible peut esquiver le coup avec sa DEX.',
        ),
        house(
          '*Damage:* weapon dice (D is a d10) − resistance, never under 0. No hit points left means down.',
          '*Dégâts :* dés de l’arme (D est un d10) − résistance, jamais sous 0. Sans points de vie, on est à terre.',
        ),
        house('A night’s *rest* heals all wounds.', 'Une nuit de *repos* soigne toutes les blessures.'),
      ],
    },
    sheet: {
      parts: [
        published(
          'Four percentages: *Strength, Dexterity, Logic, Willpower*.',
          'Quatre pourcentages : *Force, Dextérité, Logique, Volonté*.',
        ),
        house(
          'A new sheet offers *60, 55, 50, 45*, and half of STR in hit points, rounded up.',
          'Une nouvelle fiche propose *60, 55, 50, 45*, et la moitié de la FOR en points de vie, arrondie au-dessus.',
        ),
        house(
          '*INIT* starts at 1; DEX and LOG each add 1 from 65 up.',
          'L’*INIT* part de 1 ; DEX et LOG ajoutent chacune 1 à partir de 65.',
        ),
        house(
          'A *minor NPC* rolls one percentage for everything. An extra has 45% and 10 hit points.',
          'Un *PNJ mineur* n’a qu’un pourcentage pour tout. Un figurant a 45 % et 10 points de vie.',
        ),
      ],
    },
    states: {
      section: 'states',
      parts: [
        published('A Willpower test shakes off *fright*.', 'Un test de Volonté dissipe la *frayeur*.'),
        stateGrid(rules, 'sigil', sigilAbilities),
        house('What a state does is up to the GM.', 'L’effet d’un état est laissé au MJ.'),
      ],
    },
  };
}
