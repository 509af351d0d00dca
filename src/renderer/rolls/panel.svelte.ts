import type { TestRequest } from '@shared/rules/test-request';
import type { OpenTest } from '@main/campaign/roll-line/written';
import { phones } from '../app/phones.svelte';

export type Mode = 'single' | 'opposed' | 'party' | 'ask';

export interface Opening {
  request: TestRequest;
  mode: Mode;
  /** Of a test that a note calls for, without saying whose it is. */
  written?: Omit<OpenTest, 'request'>;
}

export const rollPanel = $state<{ opening: Opening | null }>({ opening: null });

/** What any number on a sheet does when it is clicked. */
export function openRoll(request: TestRequest = {}, mode: Mode = 'single'): void {
  rollPanel.opening = { request, mode };
}

export function openWrittenTest({ request, ...written }: OpenTest): void {
  rollPanel.opening = {
    request,
    mode: phones.present.length > 0 && !written.secret ? 'ask' : 'single',
    written,
  };
}
