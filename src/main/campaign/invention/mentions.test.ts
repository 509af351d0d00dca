import { describe, expect, test } from 'vitest';
import { mentionOf, spelledOut, withMentions } from './mentions';

const named = (name: string) => [{ key: 'place1', kind: 'place', words: { name } }];
const marked = (text: string) => text.replace('#', mentionOf('place1'));

test.each([
  ['fr', 'On vient de #.', 'le Moulin', 'On vient du Moulin.'],
  ['fr', 'On vient de #.', 'la Tour', 'On vient de la Tour.'],
  ['fr', 'On vient de #.', 'l’Écluse', 'On vient de l’Écluse.'],
  ['fr', 'On vient de #.', 'Les Halles', 'On vient des Halles.'],
  ['fr', 'À #, on dort.', 'le Moulin', 'Au Moulin, on dort.'],
  ['fr', 'On va jusqu’à #.', 'le Moulin', 'On va jusqu’au Moulin.'],
  ['fr', 'Déjà # brûle.', 'le Moulin', 'Déjà le Moulin brûle.'],
  ['fr', 'On garde #.', 'le Moulin', 'On garde le Moulin.'],
  ['fr', 'La dette de #.', 'Éloi Ravel', 'La dette d’Éloi Ravel.'],
  ['fr', 'On dit que # ment.', 'Ada Rao', 'On dit qu’Ada Rao ment.'],
  ['fr', 'On dit que # ment.', 'Yann Rao', 'On dit que Yann Rao ment.'],
  ['fr', 'La dette de #.', 'Honorine Rao', 'La dette d’Honorine Rao.'],
  ['fr', 'La dette de #.', 'Hélène Rao', 'La dette d’Hélène Rao.'],
  ['fr', 'La dette de #.', 'Yvain Rao', 'La dette d’Yvain Rao.'],
  ['fr', 'La dette de #.', 'Hattie Rao', 'La dette de Hattie Rao.'],
  ['fr', 'Un sac de #.', 'heures', 'Un sac d’heures.'],
  ['fr', 'Il pleut. # ferme.', 'l’Écluse', 'Il pleut. L’Écluse ferme.'],
  ['en', '# burns.', 'the Mill', 'The Mill burns.'],
  ['en', 'They meet at #.', 'The Mill', 'They meet at the Mill.'],
  ['en', 'They fear # ($&).', 'Ada (the $1)', 'They fear Ada (the $1) ($&).'],
])('%s: “%s” with “%s” is spelled out, and read back', (lang, text, name, spelled) => {
  expect(spelledOut(marked(text), named(name), lang)).toBe(spelled);
  expect(withMentions(spelled, named(name), lang)).toBe(marked(text));
});

test('a name that is written without its article is followed without it, and not inside another word', () => {
  const stored = withMentions('Two Mill hands meet Millicent.', named('the Mill'), 'en');
  expect(spelledOut(stored, named('the Weir'), 'en')).toBe('Two Weir hands meet Millicent.');
});

describe('a faction with a plural name', () => {
  const faction = (name: string) => [{ key: 'place1', kind: 'faction', words: { name } }];

  test.each([
    ['fr', '# a tout acheté.', 'Les Racleurs', 'Le camp des Racleurs a tout acheté.'],
    ['fr', 'On dit que # ment.', 'Les Racleurs', 'On dit que le camp des Racleurs ment.'],
    ['fr', 'Le chef de # ment.', 'Les Racleurs', 'Le chef des Racleurs ment.'],
    ['fr', 'Ada et # ont fui.', 'Les Racleurs', 'Ada et les Racleurs ont fui.'],
    ['fr', 'Ada hait #.', 'Les Racleurs', 'Ada hait les Racleurs.'],
    [
      'fr',
      'La voie où attend #, ou l’autre.',
      'Les Racleurs',
      'La voie où attend le camp des Racleurs, ou l’autre.',
    ],
    ['fr', 'Le tueur qu’entretient #.', 'Les Racleurs', 'Le tueur qu’entretient le camp des Racleurs.'],
    ['fr', 'On dit qu’elle hait #.', 'Les Racleurs', 'On dit qu’elle hait les Racleurs.'],
    ['en', '# has bought it.', 'The Owls', 'The faction of the Owls has bought it.'],
    ['en', '# will buy it.', 'The Owls', 'The Owls will buy it.'],
    ['en', 'A spy of # lies.', 'The Owls', 'A spy of the Owls lies.'],
    ['en', '# has bought it.', 'the Abbey of the Bees', 'The Abbey of the Bees has bought it.'],
  ])('%s: “%s” with “%s” agrees', (lang, text, name, spelled) => {
    expect(spelledOut(marked(text), faction(name), lang)).toBe(spelled);
    expect(spelledOut(withMentions(spelled, faction(name), lang), faction(name), lang)).toBe(spelled);
  });

  test('stays as the GM writes it, and is still followed', () => {
    const stored = withMentions('Les Racleurs attaquent.', faction('les Racleurs'), 'fr');
    expect(spelledOut(stored, faction('les Essieux'), 'fr')).toBe('Les Essieux attaquent.');
  });
});
