import type { Page } from '@playwright/test';

export type Trigger = () => Promise<unknown>;

/** What a spec does differently in Electron and in a browser. */
export interface TestHost {
  /** The GM's window. */
  page: Page;
  restart: () => Promise<void>;
  savedFile: (trigger: Trigger) => Promise<{ name: string; path: string }>;
  playerWindow: (trigger: Trigger) => Promise<Page>;
  /** Chooses an item of the native menu, and gives its label. */
  chooseInMenu?: (id: string) => Promise<string>;
  stop: () => Promise<void>;
}

export interface HostOptions {
  dataFolder: string;
  /** Where saved files go. */
  savedFolder: string;
  onError: (error: Error) => void;
}
