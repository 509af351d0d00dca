import { perform } from '../perform';
import { DraftStore, type Draft } from './draft-store';

// The window may be the last to hear that another campaign was opened, so the app checks too.
export const drafts = new DraftStore(({ name, input, opening }) => perform(name, { ...input, opening }));

interface Kept {
  path: string | null;
  drafts: Draft[];
}

const storageKey = 'drafts';
/** Undefined until the workspace has answered. */
let openPath: string | null | undefined;

function keep(storage: Storage, kept: Draft[]): void {
  if (openPath === undefined) return;
  try {
    storage.setItem(storageKey, JSON.stringify({ path: openPath, drafts: kept } satisfies Kept));
  } catch {
    // Past the storage's few megabytes, they are still in this window.
  }
}

/** Refused drafts outlive the window. */
export function keepRefused(refused: Draft[]): void {
  keep(localStorage, refused);
}

/** A reloaded window carries on. A new one only shows them: the file may have changed since. */
function recover(path: string | null): void {
  const reloaded = sessionStorage.getItem(storageKey);
  sessionStorage.removeItem(storageKey);
  const kept = JSON.parse(reloaded ?? localStorage.getItem(storageKey) ?? 'null') as Kept | null;
  for (const draft of kept?.drafts ?? []) {
    const carriesOn = reloaded && kept?.path === path && draft.opening === drafts.opening;
    if (carriesOn || draft.opening === null) drafts.put(draft, { send: 'now' }, draft.problem);
    else drafts.put({ ...draft, opening: null }, { send: 'now' }, { code: 'operation.windowClosed' });
  }
}

export function followCampaign(path: string | null, opening: number): void {
  drafts.enter(path ? opening : null);
  if (openPath === undefined) recover(path);
  openPath = path;
}

for (const leaving of ['beforeunload', 'pagehide', 'blur']) {
  window.addEventListener(leaving, () => drafts.flush());
}
window.addEventListener('pagehide', () => keep(sessionStorage, drafts.unsaved));
