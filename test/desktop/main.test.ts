import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { quitMessage } from '@shared/channels';
import { scratchFolder } from '../table';
import { loadShell, startShell } from './built-shell';
import { laptop, television, type FakeWindow } from './fake-electron';

const onePixel =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';

async function campaignElsewhere(name = 'Épées & dés') {
  const shell = await startShell();
  const path = await shell.newCampaign(name);
  await shell.call('campaign.close');
  return path;
}

describe('starting', () => {
  test('waits for Electron, then opens a sandboxed window on files that exist', async () => {
    const shell = loadShell();
    expect(shell.windows).toEqual([]);
    expect(shell.electron.protocol.registerSchemesAsPrivileged).toHaveBeenCalledOnce();
    const { gm, electron } = await shell.start();
    expect(electron.dialog.showErrorBox).not.toHaveBeenCalled();
    expect(gm.options.webPreferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
    });
    expect(electron.app.setAboutPanelOptions.mock.lastCall).toMatchObject([{ applicationVersion: '0.0.0' }]);
    expect(existsSync(gm.options.webPreferences!.preload!)).toBe(true);
    if (process.platform !== 'darwin') expect(existsSync(String(gm.options.icon))).toBe(true);

    const page = await gm.session.fetch(gm.url);
    expect(page.headers.get('content-security-policy')).toContain("default-src 'self'");
    const linked = [...(await page.text()).matchAll(/(?:src|href)="(.+?)"/g)].map(([, url]) => url!);
    expect(linked.some((url) => url.endsWith('.js'))).toBe(true);
    for (const url of [...linked, ...readdirSync('out/renderer/assets').map((name) => `assets/${name}`)]) {
      expect((await gm.session.fetch(new URL(url, gm.url).href)).status, url).toBe(200);
    }
    expect((await gm.session.fetch(`${gm.url}..%2Fmain%2Findex.js`)).status).toBe(404);
  });

  test('a second instance hands over its file, and opens nothing', async () => {
    const path = await campaignElsewhere();
    const second = await startShell({ locked: true, args: [path] });
    expect(second.electron.app.requestSingleInstanceLock).toHaveBeenCalledWith({ campaign: path });
    expect([second.state.quit, second.windows]).toEqual([true, []]);

    const first = await startShell();
    first.electron.app.emit('second-instance', {}, [], '', { campaign: path });
    await expect.poll(() => first.call('workspace.get')).toMatchObject({ path });
    expect(first.gm.focus).toHaveBeenCalled();
  });

  test('opens a double-clicked file, however the system hands it over', async () => {
    const path = await campaignElsewhere();
    for (const given of [path, pathToFileURL(path).href, undefined]) {
      const shell = loadShell({ args: ['--no-sandbox', given ?? '.'] });
      if (!given) shell.electron.app.emit('open-file', { preventDefault: vi.fn() }, path);
      await shell.start();
      expect(await shell.call('workspace.get')).toMatchObject({ path });
      await shell.call('campaign.close');
    }
  });

  test('a file that is not a campaign is refused in the page', async () => {
    const shell = await startShell();
    const path = join(shell.data, 'Notes.paravent');
    writeFileSync(path, 'Not a campaign');
    shell.electron.app.emit('open-file', { preventDefault: vi.fn() }, path);
    await expect
      .poll(() => shell.pushes(shell.gm).at(-1))
      .toMatchObject({ problem: { code: 'file.foreign' } });
  });

  test('a failure is shown in the system’s language, logged, and ends the process', async () => {
    const shell = loadShell({ locale: 'fr' });
    shell.electron.screen.getAllDisplays.mockImplementation(() => {
      throw new Error('No screen');
    });
    const { electron, data } = await shell.start();
    expect(electron.dialog.showErrorBox).toHaveBeenCalledWith(
      'Paravent doit fermer',
      expect.stringContaining('No screen'),
    );
    expect(readFileSync(join(data, 'paravent.log'), 'utf8')).toContain('No screen');
    expect(electron.app.exit).toHaveBeenCalledWith(1);
  });

  test('a crashed page is loaded again, but not for ever', async () => {
    const { gm, electron } = await startShell();
    gm.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    await expect.poll(() => gm.webContents.reload).toHaveBeenCalledOnce();
    expect(electron.app.exit).not.toHaveBeenCalled();
    gm.webContents.emit('render-process-gone', {}, { reason: 'oom' });
    expect(electron.app.exit).toHaveBeenCalledWith(1);
  });
});

test('the window asks before it closes on a campaign that cannot be saved', async () => {
  const shell = await startShell();
  writeFileSync(await shell.newCampaign(), 'Overwritten');
  expect(await shell.reply(shell.gm, 'journal.write', { text: 'Rain.' })).toMatchObject({ ok: false });
  const { showMessageBox } = shell.electron.dialog;
  for (const [response, closed] of [
    [0, false],
    [1, true],
  ] as const) {
    showMessageBox.mockResolvedValueOnce({ response });
    shell.gm.close();
    await expect.poll(() => showMessageBox.mock.calls.length).toBe(response + 1);
    await setImmediate();
    expect(shell.gm.destroyed).toBe(closed);
  }
});

test('the command’s message quits as the close button does, with a closing backup', async () => {
  const shell = await startShell();
  await shell.newCampaign();
  await shell.call('journal.write', { text: 'Rain before Ctrl+C' });
  shell.ownProcess.emit('message', quitMessage);
  await expect.poll(() => shell.state.quit).toBe(true);
  expect(shell.gm.webContents.executeJavaScript).toHaveBeenCalledOnce();
  const again = await startShell({ data: shell.data });
  expect(JSON.stringify(await again.call('backup.list'))).toContain('"reason":"clos');
});

test('a zoom key zooms once, and no other key is taken from the page', async () => {
  const { webContents } = (await startShell()).gm;
  const held = process.platform === 'darwin' ? { meta: true } : { control: true };
  const after = (key: string, code: string, type = 'keyDown') => {
    const event = { preventDefault: vi.fn() };
    webContents.emit('before-input-event', event, { type, key, code, ...held });
    return [webContents.zoomLevel, event.preventDefault.mock.calls.length];
  };
  expect(after('=', 'Equal')).toEqual([0.5, 1]);
  expect(after('=', 'Equal', 'keyUp')).toEqual([0.5, 0]);
  expect(after('+', 'NumpadAdd')).toEqual([1, 1]);
  expect(after('-', 'Digit6')).toEqual([1, 0]);
  expect(after('-', 'Minus')).toEqual([0.5, 1]);
  expect(after('à', 'Digit0')).toEqual([0, 1]);
});

describe('the self-check fails', () => {
  async function check(options, sabotage?: (shell: ReturnType<typeof loadShell>) => void) {
    let report = '';
    const write = vi.spyOn(process.stdout, 'write').mockImplementation((line, written) => {
      report += line;
      written();
      return true;
    });
    onTestFinished(() => write.mockRestore());
    const shell = loadShell({ args: ['--self-check'], ...options });
    sabotage?.(shell);
    await shell.start();
    await expect.poll(() => shell.electron.app.exit.mock.calls).toEqual([[1]]);
    expect(shell.electron.dialog.showErrorBox).not.toHaveBeenCalled();
    return report;
  }

  const onWindow = (run: (window: FakeWindow) => unknown) => (shell) =>
    shell.electron.app.on('browser-window-created', (_, window) => setImmediate().then(() => run(window)));

  test('beside another one, or with no folder to write in', async () => {
    expect(await check({ locked: true })).toMatch(/FAILED +Write in the data folder: .*Another self-check/);
    const data = scratchFolder();
    writeFileSync(join(data, 'self-check'), 'In the way');
    expect(await check({ data })).toMatch(/FAILED +Write in the data folder: .*self-check/);
  });

  test('when the preload does not load', async () => {
    const broken = onWindow(({ webContents }) =>
      webContents.emit('preload-error', {}, '', new Error('No bridge')),
    );
    expect(await check({}, broken)).toMatch(/FAILED +Open the window.*No bridge/);
  });

  test('when its window is closed before the end', async () => {
    expect(
      await check(
        {},
        onWindow((window) => window.close()),
      ),
    ).toMatch(/FAILED.*The window was closed/);
  });
});

test('the window comes back where it was, unless that screen is gone', async () => {
  const data = scratchFolder();
  const bounds = { x: -1200, y: 20, width: 1100, height: 650 };
  const first = await startShell({ data, displays: [television, laptop] });
  Object.assign(first.gm, { bounds, maximized: false }).close();
  await expect.poll(() => first.state.quit).toBe(true);
  expect((await startShell({ data, displays: [television, laptop] })).gm).toMatchObject({
    bounds,
    maximized: false,
  });
  expect((await startShell({ data })).gm).toMatchObject({ bounds: { x: 0, y: 0 }, maximized: true });
});

describe('the players’ window', () => {
  test('fills the second screen, keeps it awake, and goes with the GM’s', async () => {
    const shell = await startShell({ displays: [television, laptop] });
    await shell.call('display.open');
    await shell.call('display.open');
    expect(shell.windows).toHaveLength(2);
    const players = shell.windows[1]!;
    expect(players).toMatchObject({ bounds: television.workArea, fullScreen: true, menu: [] });
    expect(shell.state.awake.size).toBe(1);
    shell.electron.screen.emit('display-removed');
    expect(players.fullScreen).toBe(false);
    shell.gm.close();
    await expect.poll(() => shell.state.quit).toBe(true);
    expect([players.destroyed, shell.state.awake.size]).toEqual([true, 0]);
  });

  test('never covers the only screen', async () => {
    const shell = await startShell();
    await shell.call('display.open');
    expect(shell.windows[1]!.fullScreen).toBe(false);
  });

  test('gets none of the GM’s operations, pushes or pictures', async () => {
    const shell = await startShell();
    await shell.newCampaign();
    await shell.call('display.open');
    const [gm, players] = [shell.gm, shell.windows[1]!];
    const hash = await shell.call('picture.add', { base64: onePixel });
    shell.menuItem('keys').click!();

    expect(await shell.reply(players, 'display.view')).toMatchObject({ ok: true });
    expect(await shell.reply(players, 'campaign.list')).toMatchObject({
      problem: { code: 'operation.forbidden' },
    });
    expect(shell.pushes(players)).toEqual([]);
    expect((await gm.session.fetch(`${gm.url}pictures/${hash}`)).status).toBe(200);
    for (const site of [gm.url, players.url]) {
      expect((await players.session.fetch(`${site}pictures/${hash}`)).status).toBe(404);
    }
  });
});

test('no window reaches the network, and only web and mail links leave for the system', async () => {
  const { gm, electron } = await startShell();
  const [{ urls }, onRequest] = gm.session.webRequest.onBeforeRequest.mock.lastCall!;
  const answer = vi.fn();
  onRequest({}, answer);
  expect(urls).toEqual(expect.arrayContaining(['http://*/*', 'https://*/*']));
  expect(answer).toHaveBeenCalledWith({ cancel: true });

  const stopped = [gm.url, 'https://example.org/', 'file:///notes.txt', 'app://players/'].map((url) => {
    const event = { url, preventDefault: vi.fn() };
    gm.webContents.emit('will-navigate', event);
    return event.preventDefault.mock.calls.length > 0;
  });
  expect(stopped).toEqual([false, true, true, true]);
  expect(electron.shell.openExternal.mock.calls).toEqual([['https://example.org/']]);

  const [onNewWindow] = gm.webContents.setWindowOpenHandler.mock.lastCall!;
  expect(onNewWindow({ url: 'mailto:mara@example.org' })).toEqual({ action: 'deny' });
  expect(electron.shell.openExternal).toHaveBeenLastCalledWith('mailto:mara@example.org');
});

test('the menu follows the language and the campaign, and reopens a recent one', async () => {
  const shell = await startShell({ locale: 'fr-CA' });
  expect(shell.menuItem('page.worlds')).toMatchObject({ label: 'Mondes', enabled: false });
  expect(shell.menuItems().filter((item) => item.role && !item.label)).toEqual([]);
  const path = await shell.newCampaign('Épées & dés');
  await shell.call('workspace.prefer', { lang: 'en' });
  expect(shell.menuItem('page.worlds')).toMatchObject({ label: 'Worlds', enabled: true });

  await shell.call('campaign.close');
  const [recent] = shell.menuItem('recent').submenu!;
  expect(recent!.label).toBe('Épées && dés');
  recent!.click!();
  await expect.poll(() => shell.call('workspace.get')).toMatchObject({ path });
});

describe('native dialogs', () => {
  const everything = { scope: { kind: 'campaign' }, lang: 'en' };

  test('save where the GM says, add a missing extension, and replace nothing unasked', async () => {
    const shell = await startShell();
    await shell.newCampaign('Our tale');
    const { showSaveDialog } = shell.electron.dialog;
    const typed = join(scratchFolder(), 'Chronicle');
    showSaveDialog.mockResolvedValueOnce({ filePath: typed });
    expect(await shell.call('export.save', { ...everything, format: 'md' })).toEqual({
      how: 'saved',
      path: `${typed}.md`,
    });
    expect(readFileSync(`${typed}.md`, 'utf8')).toContain('Our tale');

    showSaveDialog.mockResolvedValueOnce({ filePath: typed }).mockResolvedValueOnce({ canceled: true });
    expect(await shell.call('export.save', { ...everything, format: 'md' })).toEqual({ how: 'cancelled' });
    expect(showSaveDialog.mock.lastCall![1]).toMatchObject({ defaultPath: `${typed}.md` });
  });

  test('print a PDF from a hidden window that has no bridge', async () => {
    const shell = await startShell();
    await shell.newCampaign('Our tale');
    shell.electron.dialog.showSaveDialog.mockImplementation((_, { defaultPath }) => ({
      filePath: defaultPath,
    }));
    const { path } = (await shell.call('export.save', { ...everything, format: 'pdf', paper: 'Letter' })) as {
      path: string;
    };
    expect(path).toMatch(/Our tale[^.]*\.pdf$/);
    expect(readFileSync(path, 'utf8')).toMatch(/^PDF of <!doctype html>[^]*Our tale/i);
    const printer = shell.windows[1]!;
    expect(printer).toMatchObject({
      destroyed: true,
      options: { show: false, webPreferences: { preload: undefined } },
    });
    expect(printer.webContents.printToPDF).toHaveBeenCalledWith(
      expect.objectContaining({ pageSize: 'Letter' }),
    );
  });

  test('open the campaign that is chosen, and nothing when cancelled', async () => {
    const path = await campaignElsewhere();
    const shell = await startShell();
    for (const filePaths of [[], [path]]) {
      shell.electron.dialog.showOpenDialog.mockResolvedValueOnce({ filePaths });
      await shell.call('campaign.choose');
      expect(await shell.call('workspace.get')).toMatchObject({ path: filePaths[0] ?? null });
    }
  });
});
