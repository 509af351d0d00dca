import { words } from './campaigns';
import { costOf } from './cost';
import { largeAsExample, single, type Figure, type Growth } from './report';
import { hero, type Running } from './running';
import { sample, timeKey, type Sign } from './timing';
import { passTurn } from './turns';

const presses = 60;
const testLine = `${hero} strength +1`;

export const activeRow: Sign = { selector: 'li[aria-current=step]' };
const activeHealth: Sign = { selector: 'li[aria-current=step] [role=img]', attribute: 'aria-label' };
const journalEntries: Sign = { selector: '[data-entry]', attribute: 'data-entry' };
const barReading: Sign = { selector: 'section[aria-label="Command bar"] output' };
const searchResults: Sign = { selector: 'dialog[open] [role=listbox]' };

const crowdAsTwelve: Growth = { size: 'crowd', times: 1.25, of: 'example' };

function withinTwoFrames(name: string, samples: number[]): Figure {
  return { name, unit: 'ms', samples, judged: 'p95', limit: 33, growth: [largeAsExample] };
}

/** One of the keys that a GM presses all evening. */
function instant(name: string, samples: number[]): Figure {
  return { ...withinTwoFrames(name, samples), medianLimit: 20, growth: [largeAsExample, crowdAsTwelve] };
}

async function typeInBar({ page, press, settle }: Running): Promise<void> {
  await press('ControlOrMeta+k');
  await page.keyboard.insertText(testLine);
  await settle();
}

export async function roll(app: Running): Promise<Figure[]> {
  const samples = await sample(presses, async () => {
    await typeInBar(app);
    return timeKey(app, 'Enter', journalEntries);
  });
  await app.press('Escape');
  return [instant('roll', samples)];
}

export async function preview(app: Running): Promise<Figure[]> {
  await typeInBar(app);
  const samples = await sample(presses, (index) => timeKey(app, index % 2 ? 'Backspace' : '0', barReading));
  await app.press('Escape');
  return [withinTwoFrames('command-bar preview', samples)];
}

export async function turn(app: Running): Promise<Figure[]> {
  const next = (): Promise<number> => timeKey(app, 'n', activeRow);
  // Enough for a hundred to get past the declarations, into the turns.
  const samples = await sample(presses * 2, next);
  // Apart, since listening to the socket slows the page.
  const { kilobytes } = await costOf(app, presses / 3, next);
  return [
    instant('next turn', samples),
    { ...single('next turn', 'KB', kilobytes), growth: [crowdAsTwelve] },
  ];
}

/** A plan of twelve scenes, each with someone of its own, dice and a passage. The fight waits behind it. */
export async function scene(app: Running): Promise<Figure[]> {
  const { call, press } = app;
  const names = words.slice(0, 12).map((word) => `Keeper of ${word}`);
  const ids: number[] = [];
  for (const name of names)
    ids.push((await call('character.create', { name, mannerism: name, secrets: name })).id);
  const prose = words.slice(0, 40).join(' ');
  const scenes = names.map((name, at) => `## Scene ${at}\n> [!read]\n> ${prose}\n\n[[${name}]] 2d6 ${prose}`);
  const secrets = names.map((name) => `- [ ] The ${name} lies.`);
  const { id: noteId } = await call('plan.create', {});
  await call('note.update', {
    id: noteId,
    text: `${scenes.join('\n\n')}\n\n## Secrets\n${secrets.join('\n')}`,
  });
  await call('plan.show', { noteId });
  await press('Shift+L');
  const samples = await sample(presses, async (index) => {
    if (index % (names.length - 1) === 0) await call('plan.enter', { noteId, line: 0 });
    await app.settle();
    return timeKey(app, 'n', activeRow);
  });
  await call('note.delete', { id: noteId });
  await call('characters.delete', { ids });
  await press('Shift+L');
  return [instant('next scene', samples)];
}

export async function damage(app: Running): Promise<Figure[]> {
  const undoing: number[] = [];
  const samples = await sample(presses, async () => {
    await app.press('d', '1');
    const time = await timeKey(app, 'Enter', activeHealth);
    undoing.push(await timeKey(app, 'ControlOrMeta+z', activeHealth));
    return time;
  });
  return [instant('damage', samples), instant('undo', undoing.slice(-samples.length))];
}

/** Words that are all over the generated campaigns, letter by letter from the first. */
export async function search(app: Running): Promise<Figure[]> {
  const samples: number[] = [];
  for (const word of words.slice(0, 10)) {
    await app.press('ControlOrMeta+f');
    await app.page.locator('dialog[open] input').first().clear();
    for (const letter of word) samples.push(await timeKey(app, letter, searchResults));
    await app.press('Escape');
    await passTurn();
  }
  return [{ name: 'search keystroke', unit: 'ms', samples, judged: 'p95', limit: 40 }];
}
