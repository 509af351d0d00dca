import { expect, test } from 'vitest';
import { announcesSecrets, outlineOf } from './outline';

test.each([
  ...['Secrets', 'CLUES', 'To reveal', 'Secrets & clues', '**Secrets** (3)', '🔑 Clues to discover:'].map(
    (one) => [one, true],
  ),
  ...['Indices', 'À révéler', 'A reveler', 'à REVELER', 'Révélations', 'Les secrets à découvrir'].map(
    (one) => [one, true],
  ),
  ...['The secret door', 'Secret meeting', 'Un indice dans la cave', 'Reveal the traitor', ''].map((one) => [
    one,
    false,
  ]),
])('“%s” announces secrets: %s', (heading, expected) => {
  expect(announcesSecrets(heading)).toBe(expected);
});

test('scenes and secrets are found outside code, quotes and hidden text', () => {
  const { scenes, secrets, lists } = outlineOf(
    [
      '---\ntype: plan\n---\n# Tonight\n- [ ] Print the map',
      '## Ford ##\n- [ ] Roll for rain\n### Clues\n- [x] Oars\n### After\n- [ ] Tidy up',
      '```\n## Code\n```\n%%\n## Cut\n%%\n> ## Quoted\n\nA rule\n---',
      '## Secrets\n1. [ ] Nets\n   - [ ] Floats\n- [ ]\n\n%%\n- [ ] Cut\n%%',
      '## Mill\n- [ ] Flour',
    ].join('\r\n\r\n'),
  );
  expect(scenes.map(({ title }) => title)).toEqual(['Ford', 'Mill']);
  expect(secrets.map(({ title, ticked }) => [title, ticked])).toEqual([
    ['Oars', true],
    ['Nets', false],
    ['Floats', false],
  ]);
  expect(lists).toHaveLength(1);
});
