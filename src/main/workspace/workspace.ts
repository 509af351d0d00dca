import { join } from 'node:path';
import { everything, type Push, type Reply, type Seat } from '@shared/bridge';
import { attempt, refuse, type Problem } from '@shared/problems';
import type { Chance } from '@main/campaign/dispatch';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { currentWorld } from '@main/campaign/worlds/worlds';
import type { Host } from '@main/host';
import type { CampaignFile } from '@main/storage/campaign-file';
import { Forecaster } from './forecast/forecaster';
import type { Interfaces } from './phones/addresses';
import { Phones } from './phones/phones';
import { areOutdated, readPreferences, writePreferences, type Preferences } from './preferences';
import { OpenCampaign } from './safety/open-campaign';
import { Uploads } from './uploads';

/** The part that changes with the preferences and the choice of campaign. */
export const workspacePart = 'workspace';

const recentKept = 12;

export interface Surroundings {
  dataFolder: string;
  host: Host;
  chance: Chance;
  /** Tells the GM's windows. */
  push: (push: Push) => void;
  /** Runs an operation for a phone. */
  call: (seat: Seat, name: string, input: unknown) => Promise<Reply>;
  log: (error: unknown) => void;
  /** By default, this computer's. */
  interfaces?: () => Interfaces;
}

/** What the recent list says of a campaign. */
function titleOf(file: CampaignFile): Pick<Preferences['recent'][number], 'name' | 'game'> {
  return file.read(() => ({ name: theCampaign(file.db).name, game: currentWorld(file.db).game })).value;
}

const titleParts = [everything, 'campaign', 'world', 'stay'];

/** What outlives any one campaign: the preferences, and which file is open. */
export class Workspace {
  readonly surroundings: Surroundings;
  preferences: Preferences;
  /** Counts the campaigns opened. */
  opening = 0;
  /** Why the campaign asked for at the start could not be opened. */
  startProblem: Problem | null = null;
  /** The backup that was just restored, and the one that takes the restore back. */
  restored: { at: string; revertTo: string } | null = null;
  /** The jobs under way, and whether the GM has cancelled each. */
  readonly jobs = new Map<number, { cancelled: boolean }>();
  readonly forecaster = new Forecaster();
  readonly uploads = new Uploads();
  readonly phones = new Phones(this);
  #openCampaign: OpenCampaign | null = null;
  #newPictures = new Set<string>();
  #preferencesSaved = true;

  constructor(surroundings: Surroundings) {
    this.surroundings = surroundings;
    this.preferences = readPreferences(this.#preferencesPath);
  }

  get #preferencesPath(): string {
    return join(this.surroundings.dataFolder, 'preferences.json');
  }

  get campaignsFolder(): string {
    return join(this.surroundings.dataFolder, 'campaigns');
  }

  get backupsFolder(): string {
    return join(this.surroundings.dataFolder, 'backups');
  }

  get file(): CampaignFile | null {
    return this.#openCampaign?.file ?? null;
  }

  get openCampaign(): OpenCampaign {
    return this.#openCampaign ?? refuse('campaign.none');
  }

  get campaign(): CampaignFile {
    return this.openCampaign.file;
  }

  /** Notices what another program has done to the file. */
  checkFile(): void {
    this.#openCampaign?.check();
  }

  failed(problem: Problem): void {
    this.#openCampaign?.failed(problem);
  }

  changed(parts: string[]): void {
    this.forecaster.changed(parts);
    if (parts.length > 0) this.surroundings.push({ type: 'changed', parts });
    this.phones.changed(parts);
    if (parts.some((part) => titleParts.includes(part))) this.#retitle();
  }

  /** A rename, a hop, an undo or a restore may have changed the open campaign's line in the recent list. */
  #retitle(): void {
    const { file, preferences } = this;
    const listed = preferences.recent.find(({ path }) => path === preferences.lastOpen);
    const title = file && attempt(() => titleOf(file));
    if (!listed || !title?.ok || (title.value.name === listed.name && title.value.game === listed.game))
      return;
    this.prefer({
      recent: preferences.recent.map((each) => (each === listed ? { ...each, ...title.value } : each)),
    });
  }

  prefer(patch: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...patch };
    this.#savePreferences();
    this.changed([workspacePart]);
  }

  /** A data folder that cannot be written to is no reason to stop the game. */
  #savePreferences(): void {
    const saved = attempt(() => {
      writePreferences(this.#preferencesPath, this.preferences);
    });
    this.#preferencesSaved = saved.ok;
    if (!saved.ok) this.surroundings.push({ type: 'problem', problem: saved.problem });
  }

  /** Opens `path`, or else the campaign that was open last time. */
  resume(given?: string): void {
    const path = given ?? this.preferences.lastOpen;
    if (!path) return;
    if (!given && areOutdated(this.#preferencesPath)) {
      this.startProblem = { code: 'file.maybeLeft', details: { path } };
      // Or a change of theme would write it back as the one to open.
      this.preferences = { ...this.preferences, lastOpen: null };
      return;
    }
    const opened = attempt(() => {
      this.open(path);
    });
    this.startProblem = opened.ok ? null : opened.problem;
  }

  /** A file that is refused leaves the open campaign open. */
  open(path: string): void {
    this.#take(path, this.opening + 1);
  }

  /** Goes on in a copy of the open campaign. The screen stays as it is, with whatever is being typed. */
  moveTo(path: string): void {
    this.#take(path, this.opening);
  }

  #take(path: string, opening: number): void {
    const { chance, push } = this.surroundings;
    const newPictures = opening === this.opening ? this.#newPictures : new Set<string>();
    const openCampaign = new OpenCampaign(path, {
      newPictures,
      backupsFolder: this.backupsFolder,
      now: chance.now,
      onSwap: () => {
        this.#cancelJobs();
        this.changed([everything]);
      },
      onNews: () => this.changed([workspacePart]),
      onProblem: (problem) => push({ type: 'problem', problem }),
    });
    const { file } = openCampaign;
    let opened: Preferences['recent'][number];
    try {
      opened = { ...titleOf(file), path, openedAt: chance.now().toISOString() };
    } catch (error) {
      openCampaign.release();
      throw error;
    }
    this.#replace(openCampaign);
    this.#newPictures = newPictures;
    this.opening = opening;
    const others = this.preferences.recent.filter((recent) => recent.path !== path);
    this.prefer({ lastOpen: path, recent: [opened, ...others].slice(0, recentKept) });
    this.changed([everything]);
  }

  /** Back to the welcome page, also at the next start. */
  close(): void {
    this.#replace(null, true);
    this.prefer({ lastOpen: null });
    this.changed([everything]);
  }

  quit(): void {
    this.phones.close();
    this.uploads.dropAll();
    this.#replace(null, true);
    if (!this.#preferencesSaved) this.#savePreferences();
  }

  /** Lets go of a file that is about to be replaced. */
  release(): void {
    this.#replace(null);
  }

  #cancelJobs(): void {
    for (const job of this.jobs.values()) job.cancelled = true;
  }

  #replace(openCampaign: OpenCampaign | null, tidy = false): void {
    this.#cancelJobs();
    this.forecaster.stop();
    this.#openCampaign?.close(tidy);
    this.#openCampaign = openCampaign;
    this.startProblem = this.restored = null;
  }
}
