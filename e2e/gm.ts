import { readFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { digitOf } from '@shared/language/text';
import type { Game } from '@shared/rules/games';
import type { Input, Name, Value } from '@main/api';
import type { TestHost, Trigger } from './hosts/host';

/** The GM at the keyboard: what every spec needs beyond Playwright's own page. */
export class Gm {
  readonly page: Page;
  /** How many keys `press` and `type` have sent. */
  keys = 0;
  readonly dataFolder: string;
  /** Those of every window so far. They fail the spec, unless it takes them out. */
  readonly errors: string[];
  readonly #host: TestHost;

  constructor(host: TestHost, dataFolder: string, errors: string[]) {
    this.errors = errors;
    this.page = host.page;
    this.dataFolder = dataFolder;
    this.#host = host;
  }

  /** Quits the app, and starts it again on the same data folder. Locators made before it are spent. */
  async restart() {
    await this.#host.restart();
  }

  /** The file that `trigger` saves, downloads or prints to PDF. */
  async savedFile(trigger: Trigger) {
    const { name, path } = await this.#host.savedFile(trigger);
    const bytes = await readFile(path);
    return { name, path, bytes, text: bytes.toString() };
  }

  /** The players' window, which `trigger` opens. */
  async playerWindow(trigger: Trigger) {
    const opened = await this.#host.playerWindow(trigger);
    await opened.waitForURL((url) => url.protocol !== 'about:');
    return opened;
  }

  /** Chooses an item of the native menu, as a click does, or on macOS a key that the page let through. */
  async chooseInMenu(id: string) {
    const label = await this.#host.chooseInMenu!(id);
    // Its answer comes after the menu's push.
    await this.call('workspace.get', {});
    return label;
  }

  /** Waits until the page shows the outcome of everything asked so far. */
  async settle() {
    await this.page.waitForFunction(() => !document.documentElement.hasAttribute('data-busy'));
  }

  /** Presses each key, and lets the screen answer before the next, as a person would. */
  async press(...keys: string[]) {
    for (const key of keys) {
      await this.settle();
      if (/^([^ -~]|[&"'(_])$/u.test(key)) await this.#pressOnAzerty(key);
      // Our keys take Cmd on a Mac.
      else await this.page.keyboard.press(key.replace(/^Control\+/, 'ControlOrMeta+'));
      this.keys++;
    }
    await this.settle();
  }

  async type(text: string) {
    await this.press(...Array.from(text));
  }

  // Playwright's keyboard is a US one: it sends no key event for é or ç, and has & on the 7.
  async #pressOnAzerty(key: string) {
    const digit = digitOf(key);
    const code = digit && `Digit${digit}`;
    const session = await this.page.context().newCDPSession(this.page);
    await session.send('Input.dispatchKeyEvent', { type: 'keyDown', key, code, text: key });
    await session.send('Input.dispatchKeyEvent', { type: 'keyUp', key, code });
    await session.detach();
  }

  /** Sets the scene through the real operations. What a spec is about, it does on screen. */
  async call<Of extends Name>(name: Of, input: Input<Of>): Promise<Value<Of>> {
    const reply = await this.page.evaluate((sent) => window.paravent!.call(sent.name, sent.input), {
      name,
      input,
    });
    if (!reply.ok) throw new Error(`${name} was refused: ${JSON.stringify(reply.problem)}`);
    await this.settle();
    return reply.value as Value<Of>;
  }

  async newCampaign(game: Game) {
    await this.call('campaign.create', { name: 'Test', game, worldName: 'First', firstStepsSkipped: true });
    await expect(this.page.getByRole('navigation').first()).toBeVisible();
    await this.settle();
  }

  async openExample(lang: 'en' | 'fr' = 'en') {
    await this.call('campaign.openExample', { lang });
    await expect(this.page.getByRole('navigation').first()).toBeVisible();
    await this.settle();
  }

  region(name: string | RegExp) {
    return this.page.getByRole('region', { name, exact: true });
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }
}
