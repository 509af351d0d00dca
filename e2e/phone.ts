import type { Browser, Page, WebSocketRoute } from '@playwright/test';
import { expect } from './fixture';
import type { Gm } from './gm';
import { watchPageErrors } from './hosts/page-errors';
import { expectSound } from './sound';

/** Made up, and mapped to loopback: unlike `localhost`, it gives a page that is not a secure context. */
const hostname = 'table.paravent.test';

export const withPhones = {
  launchOptions: {
    executablePath: process.env.PARAVENT_CHROMIUM,
    args: ['--disable-gpu', '--no-proxy-server', `--host-resolver-rules=MAP ${hostname} 127.0.0.1`],
  },
};

export async function openTable(gm: Gm) {
  return (await gm.call('phones.open', { address: '127.0.0.1', hostname, port: 0 })).url;
}

/** A player's phone, with a network that a spec can cut. */
export class Phone {
  page!: Page;
  #sockets: WebSocketRoute[] = [];
  #cut = false;

  static async scan(browser: Browser, gm: Gm, url: string, locale = 'en-GB') {
    const phone = new Phone();
    const context = await browser.newContext({
      locale,
      viewport: { width: 360, height: 700 },
      hasTouch: true,
      isMobile: true,
    });
    watchPageErrors(context, (error) => gm.errors.push(error.stack ?? error.message));
    await context.routeWebSocket(/socket$/, (socket) => {
      if (phone.#cut) return socket.close();
      socket.connectToServer();
      phone.#sockets.push(socket);
    });
    phone.page = await context.newPage();
    await phone.page.goto(url);
    return phone;
  }

  /** The GM accepts with one key. */
  async sit(gm: Gm, name: string) {
    await this.tap(name);
    await expect(gm.page.getByText(`A phone asks to play ${name}`).filter({ visible: true })).toBeVisible();
    await gm.press('Shift+Y');
    await expect(this.page).toHaveTitle(`${name} · Paravent`);
    return this;
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true });
  }

  async tap(...names: (string | RegExp)[]) {
    for (const name of names) await this.button(name).tap();
  }

  async ownDice(...keys: number[]) {
    await this.tap('My own dice', ...keys.map(String), 'Send');
  }

  shows(text: string | RegExp) {
    return expect(this.page.getByText(text).first()).toBeVisible();
  }

  async loseNetwork(notice = 'Out of touch with the table') {
    this.#cut = true;
    for (const socket of this.#sockets.splice(0)) await socket.close();
    await this.shows(notice);
  }

  async regainNetwork() {
    this.#cut = false;
    await this.page.evaluate(() => dispatchEvent(new Event('online')));
    await expect(this.page.getByRole('status').first()).toBeEmpty();
  }

  async expectSound(where: string) {
    await expectSound({ page: this.page, settle: () => undefined }, where);
  }
}
