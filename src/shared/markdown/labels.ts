import { outsideCode } from './code';

/** `#river/crossing`. It holds a letter, so that `#2` is none. */
export const tagPattern = String.raw`(?<!\S)#(?=[\p{N}_/-]*\p{L})[\p{L}\p{N}_/-]+`;

const findHashes = outsideCode(String.raw`(?<!\S)#\S+`);
const tag = new RegExp(`^${tagPattern}`, 'u');

/** Those written in the text itself, without their `#`. */
export function inlineTagsIn(text: string): string[] {
  return findHashes(text).flatMap(([word]) => tag.exec(word)?.[0].slice(1) ?? []);
}

/** The kinds of callout that are read aloud. */
export const readCallout = /^(read|quote)$/i;
