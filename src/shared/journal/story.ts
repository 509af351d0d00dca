import type { Lang } from '../lang';
import type { Description } from './description';

export type StoryFacts = { about: 'story' } & (
  { kind: 'line'; text: string } | { kind: 'scene'; text: string }
);

const sceneWord: Record<Lang, string> = { en: 'Scene', fr: 'Scène' };

export function describeStory({ kind, text }: StoryFacts, lang: Lang): Description {
  return kind === 'line'
    ? { style: 'story', title: [text] }
    : { style: 'heading', title: [`${sceneWord[lang]} · ${text}`] };
}
