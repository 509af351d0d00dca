import { setTimeout as sleep } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import type { Running } from './running';
import { passTurn } from './turns';

/** Where a result shows: the text of some elements, or one of their attributes. */
export interface Sign {
  selector: string;
  attribute?: string;
}

declare global {
  interface Window {
    /** Once `ready` holds, the time at which the next frame is painted; null if it does not within `patience`. */
    painted: (ready: () => boolean, patience: number) => Promise<number | null>;
    timed: Promise<number | null>;
  }
}

/** Runs in the page. */
export function definePainted(): void {
  window.painted = (ready, patience) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => {
        if (!ready()) return;
        observer.disconnect();
        clearTimeout(timer);
        // A message posted from a frame's callback arrives after that frame's layout and paint.
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now());
          port2.postMessage(null);
        });
      });
      const timer = setTimeout(() => {
        observer.disconnect();
        resolve(null);
      }, patience);
      observer.observe(document, { subtree: true, childList: true, characterData: true, attributes: true });
    });
}

/** Runs in the page. */
function watchNextKey({ selector, attribute }: Sign): void {
  const read = (element: Element): string | null =>
    attribute ? element.getAttribute(attribute) : element.textContent;
  const shown = (): string => Array.from(document.querySelectorAll(selector), read).join();
  const before = shown();
  let pressed = 0;
  let busy = false;
  const onKey = (event: KeyboardEvent): void => {
    pressed = event.timeStamp;
  };
  window.addEventListener('keydown', onKey, true);
  // A letter that leaves the same search results has been answered all the same.
  const answered = (): boolean => {
    const wasBusy = busy;
    busy = document.documentElement.hasAttribute('data-busy');
    return wasBusy && !busy;
  };
  window.timed = window
    .painted(() => pressed > 0 && (shown() !== before || answered()), 30_000)
    .then((time) => {
      window.removeEventListener('keydown', onKey, true);
      return time && time - pressed;
    });
}

/** From the key event to the first painted frame in which `sign` has changed, in milliseconds. */
export async function timeKey({ page, settle }: Running, key: string, sign: Sign): Promise<number> {
  await page.evaluate(definePainted);
  await page.evaluate(watchNextKey, sign);
  // At any point of a frame, as a person's keys fall.
  await sleep(30 + Math.random() * 17);
  // Held as long as a finger would: Chromium puts other work off until the next frame after each key event.
  await page.keyboard.press(key, { delay: 80 });
  const time = await page.evaluate(() => window.timed);
  if (time === null) throw new Error(`Nothing answered the key ${key}`);
  if ((await page.locator(sign.selector).count()) === 0)
    throw new Error(`Nothing is shown at ${sign.selector}`);
  await settle();
  return time;
}

/** Gives the way to time each load of `page`, from the start of navigation to the first painted Table with nothing pending. */
export async function loadTimer(page: Page): Promise<(navigation: Promise<unknown>) => Promise<number>> {
  await page.addInitScript(definePainted);
  await page.addInitScript(() => {
    const usable = (): boolean =>
      Boolean(document.querySelector('main li[aria-current=step]')) &&
      !document.documentElement.hasAttribute('data-busy');
    window.timed = window.painted(usable, 30_000);
  });
  return async (navigation) => {
    await navigation;
    const time = await page.evaluate(() => window.timed);
    if (time === null) throw new Error('The Table never loaded');
    return time;
  };
}

export function quantile(samples: number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil(share * samples.length) - 1] ?? NaN;
}

/** The share of each row's samples that is taken. */
export const effort = { share: 1 };

/** The first runs are left out: they pay for loading and compiling. */
export async function sample(
  count: number,
  measure: (index: number) => Promise<number>,
  warmUp = 4,
): Promise<number[]> {
  const samples: number[] = [];
  for (let index = 0; index < warmUp + count * effort.share; index++) {
    samples.push(await measure(index));
    await passTurn();
  }
  return samples.slice(warmUp);
}
