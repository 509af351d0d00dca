const key = 'earlier lines';
const linesKept = 100;

/** The lines that were run in this window, latest first. A reload keeps them. */
export function earlierLines(): string[] {
  return JSON.parse(sessionStorage.getItem(key) ?? '[]') as string[];
}

export function rememberLine(line: string): void {
  const lines = [line, ...earlierLines().filter((earlier) => earlier !== line)];
  sessionStorage.setItem(key, JSON.stringify(lines.slice(0, linesKept)));
}
