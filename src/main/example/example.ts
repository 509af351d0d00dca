import { label, type Lang } from '@shared/language/lang';
import { commit } from '@main/campaign/dispatch';
import { foundCampaign } from '@main/campaign/worlds/campaign';
import type { CampaignFile } from '@main/storage/campaign-file';
import { playCaravan } from './caravan';
import { prepareCaravan } from './caravan-cast';
import { orchardsName, playOrchards } from './orchards';
import { playSaintBrume, prepareSaintBrume } from './saint-brume';
import { Stage } from './stage';
import { createTravellers } from './travellers';

export const exampleName = label('The Lamplighter’s Road', 'La Route de l’Allumeur');

/** Five months of play, ending in the middle of a fight at `today`. */
export function playExample(file: CampaignFile, lang: Lang, today: Date): void {
  const stage = new Stage(file, lang, today);
  stage.goToEvening(161);
  commit(file, stage.chance, null, (context) => {
    foundCampaign(context, { name: exampleName[lang], game: 'sum', worldName: orchardsName[lang] });
  });
  const travellers = createTravellers(stage);
  playOrchards(stage, travellers, prepareSaintBrume(stage));
  playSaintBrume(stage, travellers, prepareCaravan(stage));
  playCaravan(stage, travellers);
}
