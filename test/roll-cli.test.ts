import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';

function paravent(args: string[], input = '', locale = 'en_GB.UTF-8') {
  const env = { ...process.env, LC_ALL: locale };
  return spawnSync(process.execPath, ['bin/paravent.js', ...args], { input, env, encoding: 'utf8' });
}

const parsed = (lines: string) =>
  lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const cases = parsed(readFileSync('test/rules-cases.jsonl', 'utf8'));

describe.each(['roll', 'odds'])('paravent %s --json', (command) => {
  const own = cases.filter((worked) => worked.command === command);
  const run = paravent([command, '--json'], own.map(({ line }) => line).join('\r\n'));
  const answers = parsed(run.stdout);

  test.each(own.map((worked, index) => ({ ...worked, answer: answers[index] })))(
    '$line',
    ({ expect: expected, answer }) => {
      if (expected === 'error') {
        expect(answer).toEqual({
          error: { code: expect.stringMatching(/^(line|dice)\./), message: expect.any(String) },
        });
        return;
      }
      for (const [field, value] of Object.entries(expected)) {
        expect(answer[field]).toEqual(typeof value === 'number' ? expect.closeTo(value, 9) : value);
      }
    },
  );

  test('answers every line, and fails only if one was refused', () => {
    expect(answers).toHaveLength(own.length);
    expect(run.status).toBe(own.some((worked) => worked.expect === 'error') ? 1 : 0);
  });
});

test('a line can be given as arguments, negative modifiers included', () => {
  const { stdout, status } = paravent(['roll', 'sigil', '65', '-20', '=', '4', '4']);
  expect([stdout, status]).toEqual(['44 · Crucial success · 65 − 20 = 45\n', 0]);
});

test('a refusal names the word, in the system’s language', () => {
  const { stdout, stderr, status } = paravent(['roll', 'sum 45 moyenn'], '', 'fr_FR.UTF-8');
  expect([stdout, status]).toEqual(['', 1]);
  expect(stderr).toMatch(/«\smoyenn\s» n’a pas de sens ici/);
});
