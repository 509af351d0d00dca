/** Text that is typed but not yet sent, each as the function that sends it. */
const drafts = new Map<() => unknown, ReturnType<typeof setTimeout>>();

const saveDelay = 500;

export function flushDraft(save: () => unknown): void {
  clearTimeout(drafts.get(save));
  if (drafts.delete(save)) save();
}

export function flushDrafts(): void {
  for (const save of [...drafts.keys()]) flushDraft(save);
}

/** Not put off by further typing: someone who never pauses is saved all the same. */
export function saveSoon(save: () => unknown): void {
  if (!drafts.has(save)) drafts.set(save, setTimeout(flushDraft, saveDelay, save));
}

const refused = new Set<() => unknown>();

/** Text that could not be written is kept, even once its field is gone, until the file can be written again. */
export function keepRefused(save: () => unknown): void {
  refused.add(save);
}

export function retryRefused(): void {
  for (const save of [...refused]) if (refused.delete(save)) save();
}

export function forgetRefused(): void {
  refused.clear();
}

for (const leaving of ['beforeunload', 'pagehide', 'blur']) window.addEventListener(leaving, flushDrafts);
