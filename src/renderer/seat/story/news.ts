import type { SeatView } from '@main/campaign/seats/view';

const key = 'paravent.read';

/** So that the phone keeps no whisper's words. */
function digestOf(text: string): number {
  let digest = 0;
  for (let at = 0; at < text.length; at++) digest = (Math.imul(digest, 31) + text.charCodeAt(at)) | 0;
  return digest;
}

/** A mark for each thing that the GM has told or given them. The same words said again are another thing. */
export function marksOf({ whispers, handouts }: Pick<SeatView, 'whispers' | 'handouts'>): number[] {
  const said = whispers.lines.filter(({ fromPlayer }) => !fromPlayer).map(({ text }) => text);
  return [
    ...said.map((text, at) => [text, said.slice(0, at).filter((earlier) => earlier === text).length]),
    ...handouts.map(({ title, picture, text }) => [title, picture, text]),
  ].map((thing) => digestOf(JSON.stringify(thing)));
}

/** A phone that has slept often loads the page again, and what came meanwhile is still news. */
export function recallRead(): number[] {
  try {
    return localStorage.getItem(key)?.split(' ').map(Number) ?? [];
  } catch {
    return [];
  }
}

export function keepRead(marks: number[]): void {
  try {
    localStorage.setItem(key, marks.join(' '));
  } catch {
    // Without storage, it is news again after a reload.
  }
}
