import { isUtf8 } from 'node:buffer';
import { stripVTControlCharacters } from 'node:util';
import { importLimits } from '@shared/files/imports';
import { refuse } from '@shared/problems';

function checkSize(size: number): void {
  if (size > importLimits.megabytes * 2 ** 20) refuse('import.tooBig', { limit: importLimits.megabytes });
}

function encodingOf(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  if (first === 0xfe && second === 0xff) return 'utf-16be';
  // With no mark, UTF-16 shows by the zero that goes with each Latin letter.
  if (first !== 0 && second === 0) return 'utf-16le';
  if (first === 0 && second !== 0) return 'utf-16be';
  if (isUtf8(bytes)) return 'utf-8';
  // An older Mac writes é and è where Windows has Ž and nothing, and almost never uses Windows' own é.
  const count = (...codes: number[]): number => bytes.filter((byte) => codes.includes(byte)).length;
  return count(0x8e, 0x8f) > count(0xe9, 0xe8) ? 'macintosh' : 'windows-1252';
}

/** What a terminal or a fixed-width export leaves in a text. */
export function withoutControlCodes(text: string): string {
  return stripVTControlCharacters(text).replaceAll('\0', '');
}

/** Text in whichever encoding it was saved, with no terminal codes, composed accents and `\n` line ends. */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  // Streaming keeps Node 22 off a shortcut that reads Windows-1252 as Latin-1, and so loses œ and ’.
  const text = new TextDecoder(encodingOf(bytes)).decode(bytes, { stream: true });
  const start = text.slice(0, 1000);
  const binary = start.replace(/[^\p{Cc}]|[\t\n\r]/gu, '').length > start.length / 20;
  if (binary || start.startsWith('%PDF')) refuse('import.unreadable');
  const lines = withoutControlCodes(text)
    .normalize('NFC')
    .replace(/\r*\n|\r/g, '\n')
    .replace(/^\ufeff+/g, '');
  // Text copied from a chat comes between fences.
  return /^\s*```\w*\n(.*)\n```\s*$/s.exec(lines)?.[1] ?? lines;
}

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse('import.badJson', { cause: (error as Error).message });
  }
}
