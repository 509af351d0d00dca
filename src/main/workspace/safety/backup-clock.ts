import type { BackupReason } from '@shared/files/backups';

const routineDelay = 15 * 60_000;
const lull = 2000;
const longestWait = 30 * lull;

/** Says when to back up: after 15 minutes of changes or on request, and then in a lull of the game. */
export class BackupClock {
  readonly #backUp: (reason: BackupReason) => void;
  #routine: NodeJS.Timeout | undefined;
  #due: { lull: NodeJS.Timeout; deadline: NodeJS.Timeout; reason: BackupReason } | undefined;

  constructor(backUp: (reason: BackupReason) => void) {
    this.#backUp = backUp;
  }

  changed(): void {
    this.#due?.lull.refresh();
    this.#routine ??= setTimeout(() => this.request('routine'), routineDelay).unref();
  }

  request(reason: BackupReason): void {
    if (this.#due) {
      if (reason === 'session') this.#due.reason = reason;
      return;
    }
    const ring = (): void => {
      this.stop();
      this.#backUp(due.reason);
    };
    const due = {
      reason,
      lull: setTimeout(ring, lull).unref(),
      deadline: setTimeout(ring, longestWait).unref(),
    };
    this.#due = due;
  }

  /** Gives the reason of the backup that was waiting for its lull, if any. */
  stop(): BackupReason | undefined {
    const due = this.#due;
    for (const timer of [this.#routine, due?.lull, due?.deadline]) clearTimeout(timer);
    this.#routine = this.#due = undefined;
    return due?.reason;
  }
}
