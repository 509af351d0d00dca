import { label, type Lang } from '@shared/lang';
import { commit, realChance } from '@main/campaign/dispatch';
import { playOn } from '@main/campaign/operations';
import { foundCampaign } from '@main/campaign/worlds/campaign';
import type { CampaignFile } from '@main/storage/campaign-file';

export const exampleName = label('The Lamplighter’s Road', 'La Route de l’Allumeur');

export function playExample(file: CampaignFile, lang: Lang, today: Date): void {
  const chance = { ...realChance, now: () => today };
  const play = playOn(file, chance);
  commit(file, chance, null, (context) => {
    foundCampaign(context, { name: exampleName[lang], game: 'sum', worldName: 'Les Hauts Vergers' });
  });
  for (const name of ['Nour Belkacem', 'Isaure Quentel', 'Timéo Lacaze'])
    play('character.create', { name, kind: 'player' });
  for (const name of ['Mère Sorbier', 'Gaspard Aubépin']) play('character.create', { name });
}
