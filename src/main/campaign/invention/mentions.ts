import { isPlural, type Piece } from '@shared/campaign/invention';
import { splitName } from '@shared/campaign/places';
import type { Lang } from '@shared/language/lang';
import { capitalised, fold } from '@shared/language/text';

// A piece is stored with a mark wherever it mentions another, so that it follows when that one is redrawn or renamed.
// The preposition before a mark is stored whole: `de`, which is read as `du` or `d’` according to the name.

const mention = /(?:(?<!\p{L})(de|à|(?:lors|puis|quoi)?que) )?\uE012(\w+)(!?)\uE013/giu;
const sentenceStart = /(?:^|[.!?…]\s+|[«“]\s*)$/;

/** With `bare`, the name goes without its article. */
export function mentionOf(key: string, bare = false): string {
  return `\uE012${key}${bare ? '!' : ''}\uE013`;
}

/** As a page or a list gives it. */
export function titleOf({ kind, words: { name = '' } }: Piece): string {
  return kind === 'faction' || kind === 'place' ? capitalised(splitName(name)[1]) : capitalised(name);
}

const contractions: Partial<Record<string, string>> = {
  'de le ': 'du ',
  'de les ': 'des ',
  'à le ': 'au ',
  'à les ': 'aux ',
};

/** A vowel, a Y that is one, or a mute H. No rule tells which H is mute, so these are the usual names and nouns. */
const vowelSound =
  /^(?:[aeiouœæ]|y[^aeiou]|h(?:adri|e(?:ct|l|nri|r[bcimv]|ure)|i(?:l|pp|ra|ver)|o(?:mm|n[no]|r[alt]|sp|te)|u(?:ber|g|il|itr|m)|y))/;

/** The words that come before a name. */
function leadOf(preposition: string, first: string, bare: string, lang: Lang): string {
  const lead = `${preposition && `${preposition.toLowerCase()} `}${first}`;
  if (lang !== 'fr') return lead;
  const elides = !first && /e $/.test(lead) && vowelSound.test(fold(bare));
  return contractions[lead] ?? (elides ? `${lead.slice(0, -2)}’` : lead);
}

/** A kit's verbs are singular, so a plural faction that may be their subject is spoken of as one body. */
const asOneBody: Record<Lang, { lead: string; notAfter: RegExp; before: RegExp }> = {
  en: {
    lead: 'the faction of the ',
    notAfter: /\b(?:of|and|to|for|from|with|by|at|in|on|against) $/i,
    before: /^ (?:\w+ly |now |still |also |never )?(?!as |his |its |this )\p{Ll}+s\b/u,
  },
  fr: {
    lead: 'le camp des ',
    notAfter: /(?<!\p{L})(?:de|à|et|avec|pour|par|contre|chez|envers|sur|sans|entre|dans) $/iu,
    before: /^ (?!(?:et|ou|de|du|des|à|au|aux|dans|pour|par|sur|avec) )\p{Ll}/u,
  },
};

/** French may put the subject after its verb: « la voie où attend… ». */
const invertedVerb = /(?<!\p{L})(?:où |que |qu[’']|dont )(?:s[’']|se )?\p{Ll}+ $/u;

function needsOneBody(piece: Piece | undefined, before: string, after: string, lang: Lang): boolean {
  if (piece?.kind !== 'faction' || !isPlural(piece.words.name ?? '', lang)) return false;
  if (asOneBody[lang].notAfter.test(before)) return false;
  return asOneBody[lang].before.test(after) || (lang === 'fr' && invertedVerb.test(before));
}

/** Puts each name in its sentence. `dress` may make a link of it. */
export function spelledOut(
  text: string,
  pieces: Piece[],
  lang: Lang,
  dress: (bare: string, piece: Piece) => string = (bare) => bare,
): string {
  return text.replace(mention, (whole, given: string | undefined, key: string, alone: string, at: number) => {
    const preposition = given ?? '';
    const piece = pieces.find((one) => one.key === key);
    const [first, bare] = splitName(piece?.words.name ?? '');
    const before = `${text.slice(0, at)}${preposition && `${preposition} `}`;
    const own = needsOneBody(piece, before, text.slice(at + whole.length), lang)
      ? asOneBody[lang].lead
      : first;
    const lead = leadOf(preposition, alone ? '' : own, bare, lang);
    const opens = preposition ? /^\p{Lu}/u.test(preposition) : sentenceStart.test(text.slice(0, at));
    const name = opens && !lead ? capitalised(bare) : bare;
    return `${opens ? capitalised(lead) : lead}${piece ? dress(name, piece) : name}`;
  });
}

function literal(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}

/** The other way: a text that the GM has rewritten gets its marks back. */
export function withMentions(text: string, pieces: Piece[], lang: Lang): string {
  const marks = new Map<string, string>();
  for (const { key, words } of pieces) {
    const [first, bare] = splitName(words.name ?? '');
    if (bare.length < 2) continue;
    marks.set(bare, mentionOf(key, first !== ''));
    for (const preposition of lang === 'fr' ? ['', 'de', 'à', 'que'] : ['']) {
      const lead = leadOf(preposition, first, bare, lang);
      const before = preposition && `${preposition} `;
      marks.set(`${lead}${bare}`, `${before}${mentionOf(key)}`);
      if (lead) marks.set(`${capitalised(lead)}${bare}`, `${capitalised(before)}${mentionOf(key)}`);
    }
  }
  const plain = text.replace(/[\uE010-\uE013]/g, '');
  if (marks.size === 0) return plain;
  const spellings = [...marks.keys()].sort((a, b) => b.length - a.length).map(literal);
  const found = new RegExp(`(?<![\\p{L}\\p{N}])(?:${spellings.join('|')})(?![\\p{L}\\p{N}])`, 'gu');
  return plain.replace(found, (words, at: number) => {
    const marked = marks.get(words) ?? words;
    const inPlace = `${plain.slice(0, at)}${marked}${plain.slice(at + words.length)}`;
    if (spelledOut(inPlace, pieces, lang) === plain) return marked;
    // It would not read as the GM wrote it, so only the name is followed.
    const piece = pieces.find(({ key }) => marked.includes(mentionOf(key)));
    return piece ? words.replace(splitName(piece.words.name ?? '')[1], mentionOf(piece.key, true)) : marked;
  });
}

/** `owes money to` and the key of whom, for a tie. */
export function tieIn(text: string): { before: string; key: string } | undefined {
  const [, before, key] = /^([^\uE012]*)\uE012(\w+)/.exec(text) ?? [];
  return before?.trim() && key ? { before: before.trim(), key } : undefined;
}
