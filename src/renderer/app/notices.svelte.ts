import type { Problem } from '@shared/problems';
import { bridge } from './bridge.svelte';

export type Notice = { problem: Problem } | { text: string; undoable?: boolean };

const shownFor = { news: 4000, choice: 12_000 };

class Notices {
  /** One at a time: a pile of them would hide the Table. */
  current = $state.raw<Notice | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice): void {
    clearTimeout(this.#timer);
    this.current = notice;
    this.#timer = setTimeout(
      () => (this.current = null),
      shownFor['text' in notice && !notice.undoable ? 'news' : 'choice'],
    );
  }
}

export const notices = new Notices();

// After any further change, Undo would take that one back instead.
bridge.subscribe(({ type }) => {
  const notice = notices.current;
  if (type === 'changed' && notice && 'text' in notice && notice.undoable) notices.current = null;
});

export function notify(text: string): void {
  notices.show({ text });
}

export function notifyProblem(problem: Problem): void {
  notices.show({ problem });
}
