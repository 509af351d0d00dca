/** A line that is still being typed. It is no entry yet, and the players must not see it, so this window keeps it. */
export interface Unsent {
  text: string;
  secret: boolean;
  scene: boolean;
}

const keyOf = (campaignPath: string, sessionId?: number): string =>
  `unsent line ${sessionId ? `for session ${sessionId} ` : ''}of ${campaignPath}`;

export function unsentLine(campaignPath: string, sessionId?: number): Unsent {
  const kept = localStorage.getItem(keyOf(campaignPath, sessionId));
  return kept ? (JSON.parse(kept) as Unsent) : { text: '', secret: false, scene: false };
}

export function keepUnsent(campaignPath: string, line: Unsent, sessionId?: number): void {
  if (line.text) localStorage.setItem(keyOf(campaignPath, sessionId), JSON.stringify(line));
  else localStorage.removeItem(keyOf(campaignPath, sessionId));
}
