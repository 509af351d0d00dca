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

for (const leaving of ['beforeunload', 'pagehide', 'blur']) window.addEventListener(leaving, flushDrafts);
