import type { TestRequest } from '@shared/rules/test-request';

export type Mode = 'single' | 'opposed' | 'party';

export const rollPanel = $state<{ opening: { request: TestRequest; mode: Mode } | null }>({ opening: null });

/** What any number on a sheet does when it is clicked. */
export function openRoll(request: TestRequest = {}, mode: Mode = 'single'): void {
  rollPanel.opening = { request, mode };
}
