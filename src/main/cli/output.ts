import { once } from 'node:events';
import { fstatSync, writeFileSync } from 'node:fs';
import { langOf, type Lang } from '@shared/language/lang';
import { explain, type Problem } from '@shared/problems';
import { withFile } from '@main/storage/file-problems';

export function systemLang(): Lang {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return langOf([LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale);
}

/** False if the reader is behind. Into a file, `process.stdout` would take a short write for a whole one. */
function write(chunk: Uint8Array | string): boolean {
  const { stdout } = process;
  if (!fstatSync(stdout.fd).isFile()) return stdout.write(chunk);
  withFile('stdout', () => writeFileSync(stdout.fd, chunk));
  return true;
}

export function print(line: string): void {
  write(`${line}\n`);
}

/** At the pace of the reader, so that little is held in memory. */
export async function printWhole(
  chunks: Iterable<Uint8Array | string> | AsyncIterable<Uint8Array | string>,
): Promise<void> {
  for await (const chunk of chunks) if (!write(chunk)) await once(process.stdout, 'drain');
}

/** Paravent's own words go to standard error, so that its output can be piped. */
export function printNotice(line: string): void {
  process.stderr.write(`${line}\n`);
}

/** A script that asked for JSON gets it as JSON. */
export function printRefusal(problem: Problem, lang: Lang, json = false): void {
  const error = { code: problem.code, message: explain(problem, lang) };
  if (json) print(JSON.stringify({ error }));
  else printNotice(error.message);
  process.exitCode = 1;
}
