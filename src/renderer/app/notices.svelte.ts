import type { Problem } from '@shared/problems';

export type Notice = { problem: Problem } | { text: string };

const shownFor = { text: 4000, problem: 12_000 };

class Notices {
  /** One at a time: a pile of them would hide the Table. */
  current = $state.raw<Notice | null>(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(notice: Notice): void {
    clearTimeout(this.#timer);
    this.current = notice;
    this.#timer = setTimeout(() => (this.current = null), shownFor['text' in notice ? 'text' : 'problem']);
  }
}

export const notices = new Notices();

export function notify(text: string): void {
  notices.show({ text });
}

export function notifyProblem(problem: Problem): void {
  notices.show({ problem });
}
