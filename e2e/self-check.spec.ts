import { once } from 'node:events';
import { globSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, test, type BrowserContext } from '@playwright/test';
import { launchStandIn } from './hosts/stand-in/launch';

/** On the stand-in, whatever the host: the release workflow runs it in each packaged app. */
async function selfCheck(
  context: BrowserContext,
  lang: string,
  sabotage: (electron) => void = () => undefined,
) {
  const data = test.info().outputPath('data');
  const app = await launchStandIn(context, ['--self-check', `--data=${data}`, `--lang=${lang}`]);
  const ended = Promise.all([text(app.process().stdout!), once(app.process(), 'exit')]);
  await app.evaluate(sabotage);
  const [report, [status]] = await ended;
  return { data, status, lines: report.trim().split('\n') };
}

test('does each step, reports it, and leaves the GM’s own data alone', async ({ context }) => {
  const { data, status, lines } = await selfCheck(context, 'en-GB');
  expect(lines.filter((line) => line.startsWith('ok '))).toHaveLength(8);
  expect([status, lines.at(-1)]).toEqual([0, expect.stringContaining('Every step passed')]);
  expect(readdirSync(data).sort()).toEqual(['paravent.log', 'self-check']);
  expect(readFileSync(join(data, 'paravent.log'), 'utf8')).toContain('Print a PDF');
  expect(globSync('self-check/**/*.pdf', { cwd: data })).toHaveLength(1);
});

test('names the step that fails, in the system’s language, and stops there', async ({ context }) => {
  const { status, lines } = await selfCheck(context, 'fr-FR', ({ app }) => {
    app.on('browser-window-created', (_, { webContents }) => {
      webContents.printToPDF.mockResolvedValue(Buffer.from('Nothing'));
    });
  });
  expect([status, ...lines.slice(-3)]).toEqual([
    1,
    expect.stringMatching(/^ok +Lancer des dés/),
    expect.stringMatching(/^ÉCHEC +Imprimer un PDF.*Not a PDF/),
    expect.stringContaining('paravent.log'),
  ]);
});
