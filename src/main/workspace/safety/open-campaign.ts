import { accessSync, constants, realpathSync, watch, type FSWatcher } from 'node:fs';
import { basename, dirname } from 'node:path';
import type { BackupReason } from '@shared/files/backups';
import { attempt, problemOf, refuse, type Problem, type ProblemCode } from '@shared/problems';
import { changeShown, unstoredBlanks } from '@main/campaign/display/shown';
import { openSession } from '@main/campaign/sessions/sessions';
import { searchIndex } from '@main/campaign/word-index/upkeep';
import { BackupStore } from '@main/storage/backups/backup-store';
import { CommitLog } from '@main/storage/backups/commit-log';
import { openCampaignFile, standIn, type CampaignFile } from '@main/storage/campaign-file';
import { concerns, withFile } from '@main/storage/file-problems';
import { deletePictures, picturesStoredBy, unusedPictures } from '@main/storage/pictures';
import { descendsFrom } from '@main/storage/revision';
import { clearAbandoned } from '@main/storage/whole-file';
import { BackupClock } from './backup-clock';

/** What the open campaign needs of the workspace. */
export interface OpenCampaignOptions {
  backupsFolder: string;
  now: () => Date;
  /** The pictures added since the campaign was opened: a form may hold one that no row names yet. */
  newPictures: Set<string>;
  /** Its `file` is now another connection, which may hold other rows. */
  onSwap: () => void;
  /** Its `trouble` or its backups have changed. */
  onNews: () => void;
  onProblem: (problem: Problem) => void;
}

const writeFailures: ProblemCode[] = ['file.full', 'file.readOnly', 'file.unreachable', 'file.busy'];
/** Lets a sync tool finish writing before we look. */
const watchDelay = 400;
/** During play. Deleting a picture reads all of it. */
const reclaimedAtOnce = 25;

/** Looks after one open campaign: backs it up, and notices what befalls its file. */
export class OpenCampaign {
  readonly path: string;
  readonly backupStore: BackupStore;
  file: CampaignFile;
  /** Why nothing can be saved at the moment. */
  trouble: Problem | null = null;
  /** Whether `file` holds all that the GM has done, so that a copy of it loses nothing. */
  intact = true;
  readonly #options: OpenCampaignOptions;
  readonly #commitLog = new CommitLog();
  readonly #clock = new BackupClock((reason) => void this.#backUpUnasked(reason));
  readonly #watcher: FSWatcher | undefined;
  #look: NodeJS.Timeout | undefined;
  #sessionId: number | undefined;
  #lastBackup: Promise<unknown> = Promise.resolve();

  constructor(path: string, options: OpenCampaignOptions) {
    this.path = path;
    this.#options = options;
    this.file = this.openAtPath();
    try {
      this.backupStore = withFile(path, () => new BackupStore(options.backupsFolder, path, this.file.db));
      this.#follow(this.file);
    } catch (error) {
      this.file.close();
      throw error;
    }
    const writable = attempt(() => withFile(path, () => accessSync(path, constants.W_OK)));
    if (!writable.ok) this.trouble = writable.problem;
    // Now rather than at the first command. If it fails, that command tries again, and says why.
    else attempt(() => this.file.keepIndex(searchIndex));
    clearAbandoned(dirname(path));
    this.#watcher = this.#watch();
    // It also reads every page, which finds damage that opening does not.
    this.#clock.request('opening');
  }

  /** Whatever is at the path now, on a connection of its own. */
  openAtPath(): CampaignFile {
    const { backupsFolder, now } = this.#options;
    return openCampaignFile(this.path, (db) => {
      new BackupStore(backupsFolder, this.path, db).keepNow(db, 'migration', now());
    });
  }

  #follow(file: CampaignFile): void {
    const sessionId = (): number | undefined => withFile(this.path, () => openSession(file.db)?.id);
    this.#sessionId = sessionId();
    file.onCommit = (commit) => {
      this.#commitLog.add(commit);
      for (const hash of picturesStoredBy(commit.writes)) this.#options.newPictures.add(hash);
      this.#clock.changed();
      if (this.#commitLog.long) this.#clock.request('routine');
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
      // On Windows, a short name such as RUNNER~1 in the path aborts Node. Only `native` expands those.
      const watcher = watch(realpathSync.native(dirname(this.path)), { persistent: false }, (_, name) => {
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
    if (!this.trouble) this.storeBlank();
  }

  /** If the display was blanked while the file could not be written to. A failure can wait. */
  storeBlank(): void {
    const { file } = this;
    if (!unstoredBlanks.has(file.db)) return;
    const stored = attempt(() =>
      file.write(null, this.#options.now(), () => changeShown(file.db, { blank: true })),
    );
    if (stored.ok) unstoredBlanks.delete(file.db);
    else this.failed(stored.problem);
  }

  /** Takes up the file that is at the path now, provided that none of our changes is missing from it. */
  reopen(): void {
    let found: CampaignFile | undefined;
    try {
      found = this.openAtPath();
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
    if (file.revision !== revision) this.#commitLog.startAt(file.revision);
    if (file.revision !== revision || frozen) this.#clock.request('opening');
    this.#swap(file);
    this.intact = true;
    if (frozen || this.trouble?.code === 'file.busy') this.#setTrouble(null);
  }

  /** The file is no longer ours to write to. Our version goes into the backups, and stays on screen. */
  #freeze(problem: Problem): void {
    if (!this.file.frozen) {
      this.#clock.stop();
      const rescued = this.#shelveOurs();
      this.intact = rescued !== null;
      if (rescued) this.#swap(standIn(this.path, rescued, problem));
    }
    this.file.freeze(problem);
    this.#setTrouble(problem);
  }

  /** Gives the path of that backup, or our version itself if no backup can be written. Null if it is lost. */
  #shelveOurs(): string | Buffer | null {
    try {
      return this.backupStore.keepFilled('ours', this.file.revision, this.#options.now(), (draft) =>
        this.copyInto(draft),
      );
    } catch (error) {
      if (problemOf(error).code === 'file.lost') return null;
      this.#sayBackupFailed();
      return this.#commitLog.rescue(this.file, this.backupStore.list());
    }
  }

  #swap(file: CampaignFile): void {
    if (unstoredBlanks.has(this.file.db)) unstoredBlanks.add(file.db);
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

  /** Fills `temporary` with the campaign as the GM last left it. */
  copyInto(temporary: string): void {
    if (!this.intact || !this.#commitLog.rescueInto(temporary, this.file, this.backupStore.list()))
      refuse('file.lost', { path: this.path });
  }

  /** The bytes of the campaign as the GM last left it; null if they are lost. */
  rescue(): Buffer | null {
    return this.intact ? this.#commitLog.rescue(this.file, this.backupStore.list()) : null;
  }

  /** Resolves once the backup is verified. One at a time. */
  backUp(reason: BackupReason): Promise<void> {
    const backup = this.#lastBackup.then(async () => {
      if (!this.file.db.connection.open || !this.intact) return;
      const kept = await this.backupStore.keep(this.file, reason, this.#options.now());
      if (kept === null) return;
      this.#commitLog.startAt(kept);
      this.#options.onNews();
    });
    this.#lastBackup = backup.catch(() => undefined);
    return backup;
  }

  async #backUpUnasked(reason: BackupReason): Promise<void> {
    try {
      await this.backUp(reason);
      this.#reclaim(this.#options.newPictures, reclaimedAtOnce);
    } catch (error) {
      const problem = problemOf(error);
      if (concerns(problem, this.path)) this.failed(problem);
      else this.#sayBackupFailed();
    }
  }

  /** Only after a backup, which has found the file whole and still has the pictures. A failure can wait. */
  #reclaim(spared: Set<string>, most: number): void {
    const { file } = this;
    if (this.trouble || file.stale || !file.db.connection.open) return;
    attempt(() => {
      const unused = file.read(() => unusedPictures(file.db)).value.filter((hash) => !spared.has(hash));
      if (unused.length > 0)
        file.write(null, this.#options.now(), () => deletePictures(file.db, unused.slice(0, most)));
    });
  }

  #backUpOrSay(reason: BackupReason): boolean {
    try {
      this.backupStore.keepNow(this.file.db, reason, this.#options.now());
      return true;
    } catch {
      this.#sayBackupFailed();
      return false;
    }
  }

  #sayBackupFailed(): void {
    this.#options.onProblem({ code: 'backup.failed', details: { path: this.backupStore.folder } });
  }

  /** Leaves a backup of whatever has none yet. With `tidy`, also gives back the room that the file no longer needs. */
  close(tidy: boolean): void {
    this.check();
    this.storeBlank();
    const reason = this.#clock.stop() === 'session' ? 'session' : 'closing';
    const { revision } = this.file;
    const kept = this.backupStore.list().some((backup) => backup.revision === revision);
    const safe = this.intact && (kept || this.#backUpOrSay(reason));
    if (tidy && safe && !this.trouble) {
      this.#reclaim(new Set(), Infinity);
      attempt(() => this.file.shrink());
    }
    this.release();
  }

  release(): void {
    this.#watcher?.close();
    clearTimeout(this.#look);
    this.#clock.stop();
    this.file.close();
  }
}
