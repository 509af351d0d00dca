import { whileBusy } from '../../app/bridge.svelte';

/** The editor is a large script, fetched when it is first wanted. */
export const loaded = $state<{ Editor?: typeof import('./Editor.svelte').default }>({});

export async function loadEditor(): Promise<void> {
  loaded.Editor ??= (await whileBusy(import('./Editor.svelte'))).default;
}
