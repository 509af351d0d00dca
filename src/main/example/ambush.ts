import type { CaravanCast } from './caravan-cast';
import type { Stage } from './stage';
import type { Travellers } from './travellers';

/** A round and a bit of a Sum fight, left as Nour is about to strike. */
export function playAmbush(stage: Stage, travellers: Travellers, cast: CaravanCast): void {
  const { play, say } = stage;
  play('fight.create', { name: say('Raid on the last wagon', 'Abordage du dernier chariot') });
  const [nour = 0, isaure = 0, timeo = 0] = play('fight.addParty', {});
  const [vexin = 0] = play('fight.add', { characterId: cast.vexin });
  const [scraper = 0] = play('fight.add', { characterId: cast.scraper });
  const [worm = 0] = play('fight.add', { characterId: cast.worm, side: 'neutral', hidden: true });
  const initiatives = [
    [timeo, '8'],
    [nour, '7'],
    [vexin, '5'],
    [worm, '8'],
    [scraper, '6'],
    [isaure, '1'],
  ] as const;
  for (const [id, dice] of initiatives) play('combatant.initiative', { id, dice });

  /** Each pool of the active combatant's attack, then the next turn. */
  function strike(...pools: string[]): void {
    stage.wait(2);
    for (const dice of pools) play('sum.exchange', { dice });
    play('fight.advance', {});
  }

  play('fight.advance', {});
  play('sum.declare', { id: timeo, targetId: scraper, split: { precision: 6, defence: 5 } });
  play('sum.declare', { id: nour, targetId: vexin });
  play('sum.declare', { id: vexin, targetId: nour });
  play('sum.declare', { id: scraper, targetId: isaure });
  play('sum.declare', { id: isaure, action: 'other', note: say('saves the log', 'sauve le journal') });
  play('sum.declare', { id: worm, action: 'other', note: say('waits under the salt', 'attend sous le sel') });
  play('sum.declareAll', { who: 'everyone' });
  strike('9 2 8 4 1 6', '3 7 5');
  strike('8 1 5 3', '9 2 4 6');
  strike('10 3 8 2 5', '8 1 4', '2 6 7');
  strike('2 7 4');
  strike();
  strike();

  play('sum.declareAll', { who: 'everyone' });
  play('state.give', {
    characterIds: [travellers.nour],
    ruleId: 'angry',
    lasting: { until: 'rounds', rounds: 2 },
  });
  stage.tell('The worm has smelt the sourdough.', 'Le ver a senti le levain.', 'secret');
  strike('8 3 3 5 1 7', '9 4 2');
}
