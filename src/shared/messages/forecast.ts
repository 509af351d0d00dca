import { mostRounds, type Forecast, type Premises, type Tactics } from '../campaign/forecast';
import { decimal, formatTally, percent, plural } from '../language/format';
import type { Lang } from '../language/lang';
import type { Game } from '../rules/games';

const en = {
  words: { easy: 'Easy', fair: 'Fair', dangerous: 'Dangerous', deadly: 'Deadly', stalemate: 'Stalemate' },
  win: 'win',
  falls: 'someone falls',
  fallsToo: 'someone else falls',
  rounds: (rounds: number) => `about ${plural.en(rounds, 'round')}`,
  roundsLeft: (rounds: number) => (rounds === 1 ? 'likely ends this round' : `about ${rounds} rounds to go`),
  endless: `${mostRounds} rounds or more`,
  atTable: (time: string) => `about ${time} at this table`,
  mostAtRisk: 'Most at risk',
  exposed: (name: string) => `most at risk: ${name}`,
  sampled: (runs: string, margin: string) =>
    `Sampled, not exact: fought ${runs === '1' ? 'once' : `${runs} times`}. Each chance is within ${margin} of the true one, 19 times in 20.`,
  points: (points: string) => (points === '1' ? '1 point' : `${points} points`),
  thousands: ',',
  targets: {
    random: 'Everyone attacks a standing enemy at random, with the weapon that the Table would offer.',
    weakest:
      'The foes gang up on whoever has the least health, and the party picks at random, with the weapons that the Table would offer.',
  },
  moves: {
    sigil: 'They attack once a round, and always dodge. Nobody flees, heals, or uses Bones or powers.',
    sum: 'They use the balanced split and the suggested Defence. Nobody flees, heals or uses powers.',
  },
  limits: `After ${mostRounds} rounds it is a draw.`,
  from: (round: number) => `It starts from where things stand, in round ${round}.`,
  expected: (names: string) => `Counted in, since they join at the start: ${names}.`,
  down: (names: string) => `Already down: ${names}.`,
  neutral: (names: string) => `Neutral, and left out: ${names}.`,
  hidden: (names: string) => `Hidden, but counted in: ${names}.`,
};

const fr: typeof en = {
  words: { easy: 'Facile', fair: 'Équilibré', dangerous: 'Dangereux', deadly: 'Mortel', stalemate: 'Enlisé' },
  win: 'victoire',
  falls: 'quelqu’un tombe',
  fallsToo: 'un autre tombe',
  rounds: (rounds) => `environ ${plural.fr(rounds, 'round')}`,
  roundsLeft: (rounds) => (rounds === 1 ? 'sans doute fini ce round' : `encore ${rounds} rounds environ`),
  endless: `${mostRounds} rounds ou plus`,
  atTable: (time) => `environ ${time} à cette table`,
  mostAtRisk: 'Qui risque le plus',
  exposed: (name) => `${name} risque le plus`,
  sampled: (runs, margin) =>
    `Estimé, et non exact : combat joué ${runs} fois. Chaque pourcentage est juste à ${margin} près, 19 fois sur 20.`,
  points: (points) => (parseInt(points) < 2 ? `${points} point` : `${points} points`),
  thousands: '\u202f',
  targets: {
    random: 'Chacun attaque au hasard un ennemi debout, avec l’arme que la Table proposerait.',
    weakest:
      'Les adversaires s’acharnent sur qui a le moins de santé, et le groupe frappe au hasard, avec les armes que la Table proposerait.',
  },
  moves: {
    sigil:
      'Tous attaquent une fois par round, et esquivent toujours. Personne ne fuit, ne soigne, ni n’use d’os ou de pouvoirs.',
    sum: 'Tous prennent la répartition équilibrée et la Défense suggérée. Personne ne fuit, ne soigne, ni n’use de pouvoirs.',
  },
  limits: `Après ${mostRounds} rounds, c’est un nul.`,
  from: (round) => `Il part de la situation actuelle, au round ${round}.`,
  expected: (names) => `Comptés, car ils entrent au début du combat : ${names}.`,
  down: (names) => `Déjà à terre : ${names}.`,
  neutral: (names) => `Neutres, donc à l’écart : ${names}.`,
  hidden: (names) => `Cachés, mais comptés : ${names}.`,
};

export const forecastWords = { en, fr };

/** A sample never proves that something is certain, or impossible. */
export function sampledPercent(chance: number, lang: Lang): string {
  return percent(Math.min(0.999, Math.max(0.001, chance)), lang);
}

export function wordLength({ rounds }: Forecast, { round }: Premises, lang: Lang): string {
  const t = forecastWords[lang];
  const about = Math.round(rounds);
  return about >= mostRounds ? t.endless : (round > 0 ? t.roundsLeft : t.rounds)(about);
}

/** What follows the word: `win 78%`, `someone falls 45%`, `about 5 rounds`. */
export function wordFigures(forecast: Forecast, premises: Premises, lang: Lang): string[] {
  const t = forecastWords[lang];
  return [
    `${t.win} ${sampledPercent(forecast.win, lang)}`,
    `${premises.down.length > 0 ? t.fallsToo : t.falls} ${sampledPercent(forecast.someoneDown, lang)}`,
    wordLength(forecast, premises, lang),
  ];
}

/** Null when the sample cannot tell them from the next, or there is no other. */
export function wordMostAtRisk({ risks: [first, next], margin }: Forecast, lang: Lang): string | null {
  const standsOut = first && next && first.chance - next.chance > 2 * margin;
  return standsOut ? forecastWords[lang].exposed(first.name) : null;
}

/** `seconds` is what each combatant adds to a round. */
export function minutesAtTable({ rounds }: Forecast, { combatants }: Premises, seconds: number): number {
  return (rounds * combatants * seconds) / 60;
}

/** Past ten minutes, to the nearest five. */
export function wordMinutes(exact: number, lang: Lang): string {
  const minutes = exact < 10 ? Math.max(1, Math.round(exact)) : 5 * Math.round(exact / 5);
  const hours = `${Math.floor(minutes / 60)} h ${String(minutes % 60).padStart(2, '0')}`;
  return forecastWords[lang].atTable(minutes < 60 ? `${minutes} min` : hours);
}

export function wordSampling({ runs, margin }: Forecast, lang: Lang): string {
  const t = forecastWords[lang];
  const grouped = String(runs).replace(/\B(?=(\d{3})+$)/g, t.thousands);
  return t.sampled(grouped, t.points(decimal(margin * 100, lang)));
}

export function wordTactics(game: Game, tactics: Tactics, lang: Lang): string {
  const t = forecastWords[lang];
  return [t.targets[tactics], t.moves[game], t.limits].join(' ');
}

export function wordPremises(premises: Premises, lang: Lang): string {
  const t = forecastWords[lang];
  const lists = (['expected', 'down', 'neutral', 'hidden'] as const)
    .filter((list) => premises[list].length > 0)
    .map((list) => t[list](formatTally(premises[list], lang)));
  return [...(premises.round > 0 ? [t.from(premises.round)] : []), ...lists].join(' ');
}
