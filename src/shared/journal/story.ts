import type { Lang } from '../language/lang';
import type { Description } from './description';

export type StoryFacts = { about: 'story' } & (
  | { kind: 'line'; text: string }
  | { kind: 'scene'; text: string }
  /** A secret that the players have found out. */
  | { kind: 'learned'; text: string }
  /** Between the GM and the player of `who`. Its entry is GM-only, and that one phone reads it. */
  | { kind: 'whisper'; text: string; who: string; fromPlayer: boolean }
  /** Any other entry, once the GM has put it in their own words. It keeps its look. */
  | ({ kind: 'reworded'; text: string } & Pick<Description, 'style' | 'figure' | 'tone'>)
);

const sceneWord: Record<Lang, string> = { en: 'Scene', fr: 'Scène' };
const learnedWord: Record<Lang, string> = { en: 'Revealed', fr: 'Révélé' };

const whispers = {
  en: { from: (who: string) => `${who} whispers`, to: (who: string) => `Whispered to ${who}` },
  fr: { from: (who: string) => `${who} chuchote`, to: (who: string) => `Chuchoté à ${who}` },
};

export function describeStory(facts: StoryFacts, lang: Lang): Description {
  switch (facts.kind) {
    case 'line':
      return { style: 'story', title: [facts.text] };
    case 'scene':
      return { style: 'heading', title: [`${sceneWord[lang]} · ${facts.text}`] };
    case 'learned':
      return { style: 'story', title: [facts.text], detail: learnedWord[lang] };
    case 'whisper':
      return {
        style: 'event',
        title: [{ name: whispers[lang][facts.fromPlayer ? 'from' : 'to'](facts.who) }, ` · ${facts.text}`],
      };
    case 'reworded':
      return { style: facts.style, title: [facts.text], figure: facts.figure, tone: facts.tone };
  }
}
