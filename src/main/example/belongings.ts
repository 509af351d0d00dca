import type { Stage } from './stage';
import type { Travellers } from './travellers';

/** What the travellers earn, are lent and learn in their first days with the convoy. */
export function outfitTravellers({ play, say }: Stage, { nour, isaure, timeo }: Travellers): void {
  play('purse.change', { amount: 46, reason: say('a week at the pumps', 'une semaine aux pompes') });
  play('gear.give', { place: 0, quantity: 12, toId: nour });
  const things: [name: string, quantity: number, description: string][] = [
    [say('Waterskin', 'Outre'), 4, say('Counted aloud each dawn.', 'Comptée à voix haute à chaque aube.')],
    [say('Glare goggles', 'Lunettes de sel'), 3, say('Slits cut in bone.', 'Des fentes taillées dans l’os.')],
    [say('Spare axle pin', 'Clavette de rechange'), 2, ''],
  ];
  for (const [name, quantity, description] of things)
    play('gear.add', { name, quantity, description, ofWorld: true });
  play('gear.add', {
    name: say('Rope', 'Corde'),
    description: say('Twenty metres, from Saint-Brume.', 'Vingt mètres, de Saint-Brume.'),
  });
  play('gear.add', { characterId: timeo, name: say('Sling stone', 'Bille de fronde'), quantity: 12 });
  const offer = play('ledger.offers', { characterId: isaure }).find(({ key }) =>
    key.startsWith('skill research'),
  );
  play('ledger.spend', { characterId: isaure, key: offer?.key ?? '' });
}
