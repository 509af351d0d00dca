import { stripVTControlCharacters } from 'node:util';
import { detect } from 'jschardet';
import { importLimits } from '@shared/files/imports';
import { refuse } from '@shared/problems';

function checkSize(size: number): void {
  if (size > importLimits.megabytes * 2 ** 20) refuse('import.tooBig', { limit: importLimits.megabytes });
}

/** By the detector's names, those of the decoder. */
const encodings: Record<string, string> = {
  ascii: 'utf-8',
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  'windows-1252': 'windows-1252',
  macroman: 'macintosh',
};

/** The detector reads 200 KB, which must hold the first accent. An even start keeps UTF-16's pairs together. */
function sampleOf(bytes: Uint8Array): Uint8Array {
  const start = Math.max(0, bytes.findIndex((byte) => byte > 0x7f) - 10_000);
  return bytes.subarray(start - (start % 2));
}

function encodingOf(bytes: Uint8Array): string {
  const { encoding } = detect(sampleOf(bytes), { detectEncodings: Object.keys(encodings) });
  return encodings[encoding?.toLowerCase() ?? ''] ?? refuse('import.unreadable');
}

function decoded(bytes: Uint8Array, name: string): string {
  try {
    // Streaming keeps Node 22 off a shortcut that reads Windows-1252 as Latin-1, and so loses œ and ’.
    return new TextDecoder(name, { fatal: true }).decode(bytes, { stream: true });
  } catch {
    // It changes encoding beyond the sample.
    return refuse('import.encoding');
  }
}

/** What a terminal or a fixed-width export leaves in a text. */
export function withoutControlCodes(text: string): string {
  return stripVTControlCharacters(text).replaceAll('\0', '');
}

/** A piece at a time: V8 would hold a string for each of millions of lines. */
function withPlainLineEnds(text: string): string {
  const pieces = text.match(/[^]{1,50000}\r*\n?/g) ?? [];
  return pieces.map((piece) => piece.split(/\r{1,3}\n|\r/).join('\n')).join('');
}

/** Text in whichever encoding it was saved, with no terminal codes, composed accents and `\n` line ends. */
export function decodeLines(bytes: Uint8Array, encoding = encodingOf(bytes)): string {
  return withPlainLineEnds(withoutControlCodes(decoded(bytes, encoding)).normalize('NFC')).replace(
    /^\ufeff+/,
    '',
  );
}

/** The same, for a file of data. */
export function decodeText(bytes: Uint8Array): string {
  checkSize(bytes.length);
  const lines = decodeLines(bytes);
  // Text copied from a chat comes between fences.
  return /^\s*```\w*\n(.*)\n```\s*$/s.exec(lines)?.[1] ?? lines;
}

/** `place` begins the cause of a refusal. */
export function parseJson(text: string, place = ''): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    return refuse('import.badJson', { cause: place + (error as Error).message });
  }
}
