import { join } from 'node:path';
import { everything, type Push } from '@shared/bridge';
import { attempt, refuse, type Problem } from '@shared/problems';
import type { Chance } from '@main/campaign/dispatch';
import { theCampaign } from '@main/campaign/worlds/campaign';
import { currentWorld } from '@main/campaign/worlds/worlds';
import type { Host } from '@main/host';
import { openCampaignFile, type CampaignFile } from '@main/storage/campaign-file';
import { readPreferences, writePreferences, type Preferences } from './preferences';

/** The part that changes with the preferences and the choice of campaign. */
export const workspacePart = 'workspace';

const recentKept = 12;

export interface Surroundings {
  dataFolder: string;
  host: Host;
  chance: Chance;
  /** Tells the GM's windows. */
  push: (push: Push) => void;
}

/** What outlives any one campaign: the preferences, and which file is open. */
export class Workspace {
  readonly surroundings: Surroundings;
  preferences: Preferences;
  file: CampaignFile | null = null;
  /** Why the campaign asked for at the start could not be opened. */
  startProblem: Problem | null = null;
  /** The jobs under way, and whether the GM has cancelled each. */
  readonly jobs = new Map<number, { cancelled: boolean }>();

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

  get campaign(): CampaignFile {
    return this.file ?? refuse('campaign.none');
  }

  changed(parts: string[]): void {
    if (parts.length > 0) this.surroundings.push({ type: 'changed', parts });
  }

  prefer(patch: Partial<Preferences>): void {
    this.preferences = { ...this.preferences, ...patch };
    // A data folder that cannot be written to is no reason to stop the game.
    const saved = attempt(() => {
      writePreferences(this.#preferencesPath, this.preferences);
    });
    if (!saved.ok) this.surroundings.push({ type: 'problem', problem: saved.problem });
    this.changed([workspacePart]);
  }

  /** Opens `path`, or else the campaign that was open last time. */
  resume(path = this.preferences.lastOpen): void {
    if (!path) return;
    const opened = attempt(() => {
      this.open(path);
    });
    this.startProblem = opened.ok ? null : opened.problem;
  }

  /** A file that is refused leaves the open campaign open. */
  open(path: string): void {
    const file = openCampaignFile(path);
    const { name, game } = file.read(() => ({
      ...theCampaign(file.db),
      game: currentWorld(file.db).game,
    })).value;
    this.#replace(file);
    const opened = { path, name, game, openedAt: this.surroundings.chance.now().toISOString() };
    const others = this.preferences.recent.filter((recent) => recent.path !== path);
    this.prefer({ lastOpen: path, recent: [opened, ...others].slice(0, recentKept) });
    this.changed([everything]);
  }

  /** Back to the welcome page, also at the next start. */
  close(): void {
    this.#replace(null);
    this.prefer({ lastOpen: null });
    this.changed([everything]);
  }

  quit(): void {
    this.#replace(null);
  }

  #replace(file: CampaignFile | null): void {
    for (const job of this.jobs.values()) job.cancelled = true;
    this.file?.close();
    this.file = file;
    this.startProblem = null;
  }
}
