import { nearest } from './changes';

/** The place in a note's source that a click in its drawing stands for, found by the words before it. */
export function placeClicked(
  { clientX, clientY, currentTarget }: MouseEvent,
  source: string,
): number | undefined {
  const caret = document.caretPositionFromPoint(clientX, clientY);
  if (!(caret?.offsetNode instanceof Text) || !(currentTarget instanceof Element)) return undefined;
  const above = new Range();
  above.setStart(currentTarget, 0);
  above.setEnd(caret.offsetNode, caret.offset);
  const text = source.replace(/\r\n?/g, '\n');
  const about = Math.round((text.length * above.toString().length) / currentTarget.textContent.length);
  const start = Math.max(0, caret.offset - 20);
  const found = nearest(text, caret.offsetNode.data.slice(start, caret.offset + 20), about);
  return found === undefined ? about : found + caret.offset - start;
}
