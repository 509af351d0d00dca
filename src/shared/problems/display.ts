import { label } from '../language/lang';

const en = {
  'display.secretNote': () => 'this note is for the GM only. Make it public first, then show it.',
  'display.noRecap': () => 'this session has no recap to show.',
  'display.blocked': () => 'the browser blocked the new window. Allow pop-ups for this page, and try again.',
};

const fr: typeof en = {
  'display.secretNote': () => 'cette note est réservée au MJ. Rendez-la publique avant de la montrer.',
  'display.noRecap': () => 'cette séance n’a pas de résumé à montrer.',
  'display.blocked': () =>
    'le navigateur a bloqué la nouvelle fenêtre. Autorisez les pop-ups pour cette page, puis réessayez.',
};

const fields = {
  hash: label('Picture', 'Image'),
  label: label('Label', 'Libellé'),
  framing: label('Framing', 'Cadrage'),
};

export const displayProblems = { en, fr, fields };
