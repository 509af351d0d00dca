import { accessSync, constants, watch, type FSWatcher } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { BackupReason } from '@shared/backups';
import { attempt, problemOf, type Problem, type ProblemCode } from '@shared/problems';
import { openSession } from '@main/campaign/sessions/sessions';
import { openCampaignFile, standIn, type CampaignFile } from '@main/storage/campaign-file';
import { withFile } from '@main/storage/file-problems';
import { descendsFrom } from '@main/storage/revision';
import { Shelf } from '@main/storage/shelf';
import { Trail } from '@main/storage/trail';
import { BackupClock } from './backup-clock';

/** What a keeper needs of the workspace. */
export interface KeeperOptions {
  backupsFolder: string;
  now: () => Date;
  /** Its `file` is now another connection, which may hold other rows. */
  onSwap: () => void;
  /** Its `trouble` or its backups have changed. */
  onNews: () => void;
  onProblem: (problem: Problem) => void;
}

const writeFailures: ProblemCode[] = ['file.full', 'file.readOnly', 'file.unreachable', 'file.busy'];
/** Lets a sync tool finish writing before we look. */
const watchDelay = 400;

function concerns({ details }: Problem, path: string): boolean {
  return details !== undefined && 'path' in details && details.path === path;
}

/** Looks after one open campaign: backs it up, and notices what befalls its file. */
export class Keeper {
  readonly path: string;
  readonly shelf: Shelf;
  file: CampaignFile;
  /** Why nothing can be saved at the moment. */
  trouble: Problem | null = null;
  /** Whether `file` holds all that the GM has done, so that a copy of it loses nothing. */
  intact = true;
  readonly #options: KeeperOptions;
  readonly #trail = new Trail();
  readonly #clock = new BackupClock((reason) => void this.#backUpUnasked(reason));
  readonly #watcher: FSWatcher | undefined;
  #look: NodeJS.Timeout | undefined;
  #sessionId: number | undefined;
  #lastBackup: Promise<unknown> = Promise.resolve();

  constructor(path: string, options: KeeperOptions) {
    this.path = path;
    this.#options = options;
    this.file = this.#open();
    try {
      this.shelf = withFile(path, () => new Shelf(options.backupsFolder, path, this.file.db));
      this.#follow(this.file);
    } catch (error) {
      this.file.close();
      throw error;
    }
    const writable = attempt(() => withFile(path, () => accessSync(path, constants.W_OK)));
    if (!writable.ok) this.trouble = writable.problem;
    this.#watcher = this.#watch();
    // It also reads every page, which finds damage that opening does not.
    this.#clock.request('opening');
  }

  #open(): CampaignFile {
    const { backupsFolder, now } = this.#options;
    return openCampaignFile(this.path, (db) => {
      new Shelf(backupsFolder, this.path, db).keepNow(db, 'migration', now());
    });
  }

  #follow(file: CampaignFile): void {
    const sessionId = (): number | undefined => withFile(this.path, () => openSession(file.db)?.id);
    this.#sessionId = sessionId();
    file.onCommit = (commit) => {
      this.#trail.add(commit);
      this.#clock.changed();
      if (this.#trail.long) this.#clock.request('routine');
      if (file.db.writes.has('session')) {
        const before = this.#sessionId;
        this.#sessionId = sessionId();
        if (before !== undefined && before !== this.#sessionId) this.#clock.request('session');
      }
      this.#setTrouble(null);
    };
  }

  /** Only to show an outside change sooner: `check` runs before every operation anyway. */
  #watch(): FSWatcher | undefined {
    try {
      const watcher = watch(dirname(this.path), { persistent: false }, (_, name) => {
        if (name !== basename(this.path)) return;
        clearTimeout(this.#look);
        this.#look = setTimeout(() => this.check(), watchDelay).unref();
      });
      return watcher.on('error', () => watcher.close());
    } catch {
      return undefined;
    }
  }

  check(): void {
    if (this.file.stale) this.reopen();
  }

  /** Takes up the file that is at the path now, provided that none of our changes is missing from it. */
  reopen(): void {
    let found: CampaignFile | undefined;
    try {
      found = this.#open();
      const { db } = found;
      if (withFile(this.path, () => descendsFrom(db, this.file.revision))) {
        this.#adopt(found);
        return;
      }
      found.close();
      this.#freeze({ code: 'file.replaced', details: { path: this.path } });
    } catch (error) {
      found?.close();
      const problem = problemOf(error);
      if (problem.code !== 'file.busy') this.#freeze(problem);
    }
  }

  #adopt(file: CampaignFile): void {
    const { frozen, revision } = this.file;
    this.#follow(file);
    if (file.revision !== revision) this.#trail.startAt(file.revision);
    if (file.revision !== revision || frozen) this.#clock.request('opening');
    this.#swap(file);
    this.intact = true;
    if (frozen || this.trouble?.code === 'file.busy') this.#setTrouble(null);
  }

  /** The file is no longer ours to write to. Our version goes into the backups, and stays on screen. */
  #freeze(problem: Problem): void {
    if (!this.file.frozen) {
      this.#clock.stop();
      const rescued = this.#trail.rescue(this.file, this.shelf.list());
      this.intact = rescued !== null;
      if (rescued) {
        this.#swap(standIn(this.path, rescued, problem));
        this.#backUpOrSay('ours');
      }
    }
    this.file.freeze(problem);
    this.#setTrouble(problem);
  }

  #swap(file: CampaignFile): void {
    this.file.close();
    this.file = file;
    this.#options.onSwap();
  }

  #setTrouble(trouble: Problem | null): void {
    if (trouble?.code === this.trouble?.code) return;
    this.trouble = trouble;
    this.#options.onNews();
  }

  /** Hears of every refusal, and picks out those that mean that the campaign cannot be saved. */
  failed(problem: Problem): void {
    if (!concerns(problem, this.path) || this.file.frozen) return;
    if (problem.code === 'file.damaged') this.#freeze(problem);
    if (writeFailures.includes(problem.code)) this.#setTrouble(problem);
  }

  /** The bytes of the campaign as the GM last left it; null if they are lost. */
  rescue(): Buffer | null {
    return this.intact ? this.#trail.rescue(this.file, this.shelf.list()) : null;
  }

  /** Resolves once the backup is verified. One at a time. */
  backUp(reason: BackupReason): Promise<void> {
    const backup = this.#lastBackup.then(async () => {
      if (!this.file.db.connection.open || !this.intact) return;
      const kept = await this.shelf.keep(this.file, reason, this.#options.now());
      if (kept === null) return;
      this.#trail.startAt(kept);
      this.#options.onNews();
    });
    this.#lastBackup = backup.catch(() => undefined);
    return backup;
  }

  async #backUpUnasked(reason: BackupReason): Promise<void> {
    try {
      await this.backUp(reason);
    } catch (error) {
      const problem = problemOf(error);
      if (concerns(problem, this.path)) this.failed(problem);
      else this.#sayBackupFailed();
    }
  }

  #backUpOrSay(reason: BackupReason): void {
    try {
      this.shelf.keepNow(this.file.db, reason, this.#options.now());
    } catch {
      this.#sayBackupFailed();
    }
  }

  #sayBackupFailed(): void {
    this.#options.onProblem({ code: 'backup.failed', details: { path: this.shelf.folder } });
  }

  /** Leaves a backup of whatever has none yet. */
  close(): void {
    this.check();
    const reason = this.#clock.stop() === 'session' ? 'session' : 'closing';
    const { revision } = this.file;
    const kept = this.shelf.list().some((backup) => backup.revision === revision);
    if (this.intact && !kept) this.#backUpOrSay(reason);
    this.release();
  }

  release(): void {
    this.#watcher?.close();
    clearTimeout(this.#look);
    this.#clock.stop();
    this.file.close();
  }
}
