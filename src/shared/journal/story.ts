import type { Lang } from '../language/lang';
import type { Description } from './description';

export type StoryFacts = { about: 'story' } & (
  | { kind: 'line'; text: string }
  | { kind: 'scene'; text: string }
  /** A secret that the players have found out. */
  | { kind: 'learned'; text: string }
  /** Any other entry, once the GM has put it in their own words. It keeps its look. */
  | ({ kind: 'reworded'; text: string } & Pick<Description, 'style' | 'figure' | 'tone'>)
);

const sceneWord: Record<Lang, string> = { en: 'Scene', fr: 'Scène' };
const learnedWord: Record<Lang, string> = { en: 'Revealed', fr: 'Révélé' };

export function describeStory(facts: StoryFacts, lang: Lang): Description {
  switch (facts.kind) {
    case 'line':
      return { style: 'story', title: [facts.text] };
    case 'scene':
      return { style: 'heading', title: [`${sceneWord[lang]} · ${facts.text}`] };
    case 'learned':
      return { style: 'story', title: [facts.text], detail: learnedWord[lang] };
    case 'reworded':
      return { style: facts.style, title: [facts.text], figure: facts.figure, tone: facts.tone };
  }
}
