function linesOf(text: string): string[] {
  return text.split('\n').filter((line) => line.trim());
}

function firstWord(line: string): string | undefined {
  return line.split(/\s/)[0];
}

/**
 * Brings a recap that was made from the draft `old` up to the draft `fresh`. What the GM wrote stays, and what they
 * reworded or cut does not come back.
 */
export function redrafted(recap: string, old: string, fresh: string): string {
  if (old && recap.includes(old)) return recap.replace(old, () => fresh).trim();
  const [oldLines, freshLines] = [linesOf(old), linesOf(fresh)];
  const isStale = (line: string): boolean => oldLines.includes(line) && !freshLines.includes(line);
  const kept = recap.split('\n');
  const added: string[] = [];
  for (const line of freshLines) {
    if (oldLines.includes(line) || recap.includes(line)) continue;
    const place = kept.findIndex((held) =>
      isStale(held) ? firstWord(held) === firstWord(line) : held.endsWith('.') && line.startsWith(held),
    );
    if (place >= 0) kept[place] = line;
    else added.push(line.slice(oldLines.find((told) => line.startsWith(told))?.length).trim());
  }
  const written = kept
    .filter((line) => !isStale(line))
    .join('\n')
    .trim();
  return written ? [written, added.join('\n')].filter(Boolean).join('\n\n') : fresh;
}
