import type { BrowserContext } from '@playwright/test';

const watched = new WeakSet<BrowserContext>();

/** Reports what any window throws or logs as an error, which takes in what a boundary catches, and Svelte's warnings. */
export function watchPageErrors(context: BrowserContext, onError: (error: Error) => void) {
  // The stand-in keeps its context over a restart.
  if (watched.has(context)) return;
  watched.add(context);
  context.on('weberror', (error) => onError(error.error()));
  context.on('console', (message) => {
    const grave = message.type() === 'error' || message.text().includes('https://svelte.dev/e/');
    // With no arguments it is the browser's own, such as a socket that a spec has cut.
    if (grave && message.args().length > 0) onError(new Error(message.text()));
  });
}
