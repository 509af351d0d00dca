import { expect, test } from 'vitest';
import { decodeText } from './decode';

test.each(['latin1', 'utf8', 'utf16le'] as const)('a first accent after 200 KB is read: %s', (encoding) => {
  const text = `Name,Notes\n${'Ida,a ferryman\n'.repeat(20_000)}Éloi,prêtre`;
  expect(decodeText(Buffer.from(text, encoding)).slice(-15)).toBe('man\nÉloi,prêtre');
});
