import type { Game } from '@shared/rules/games';
import { newTable } from './table';

const threeScenes = `## Ford
The water is high, and the ferry is on the far bank.

## Mill
Flour on every step.

## Weir
Eels, and a drowned bell.

## Secrets
- [ ] The miller lied.
- [ ] The bell still rings.
`;

/** A campaign with one plan on its Table. */
export function withPlan(text = threeScenes, game: Game = 'sum') {
  const table = newTable(game);
  const { play, clock } = table;
  const { id: noteId } = play('plan.create', { title: 'Tonight' });
  play('note.update', { id: noteId, text });
  const textOf = (id = noteId) => play('note.get', { id }).note.text;
  const lineOf = (words: string, id = noteId) => ({
    noteId: id,
    line: textOf(id)
      .split('\n')
      .findIndex((line) => line.includes(words)),
  });
  return {
    ...table,
    noteId,
    textOf,
    lineOf,
    wait: (minutes: number) => (clock.now = new Date(clock.now.getTime() + minutes * 60_000)),
    edit: (change: (text: string) => string, id = noteId) =>
      play('note.update', { id, text: change(textOf(id)) }),
    tick: (words: string, ticked = true, more = {}) =>
      table.remarksOf('note.tick', { ...lineOf(words), ticked, ...more }),
    known: () => play('known.list', {}).map((one) => one.text),
    /** `Ford played 25`, for each scene. */
    scenes: () =>
      play('plan.table', {}).plan?.scenes.map(({ title, state, minutes }) =>
        [title, state, minutes].filter(Boolean).join(' '),
      ),
  };
}
