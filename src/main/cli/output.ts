import { langOf, type Lang } from '@shared/lang';

export function systemLang(): Lang {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  return langOf([LC_ALL, LC_MESSAGES, LANG].find(Boolean) ?? Intl.DateTimeFormat().resolvedOptions().locale);
}

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

/** Paravent's own words go to standard error, so that its output can be piped. */
export function tell(line: string): void {
  process.stderr.write(`${line}\n`);
}
