export function copyEntry(entryId: number): Promise<void> {
  return navigator.clipboard.writeText(String(entryId));
}
