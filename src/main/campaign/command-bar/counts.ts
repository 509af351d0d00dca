import { mostCoins, type Holding } from '@shared/campaign/belongings';
import { fold, wordsOf } from '@shared/language/text';
import { refuse } from '@shared/problems';
import { anyOrder, matchAt } from '@main/rules/line/phrases';
import { splitLine, tokensOf, type Token } from '@main/rules/line/tokens';
import type { Db } from '@main/storage/db';
import { coinFor } from '../belongings/dealings';
import { holdingsOf, homeOf, partyItems, type HolderId } from '../belongings/holdings';
import type { BarReader } from '../roll-line/reading';
import { theParty } from '../roster/characters';

export interface CountLine {
  kind: 'count';
  holderId: HolderId;
  of: Holding;
  change: number;
  reason: string;
  secret: boolean;
}

const partyWords = ['party', 'group', 'groupe'];
const reasonWords = ['for', 'pour', 'to'];

/** They mean the world's main coin, once it has one. */
const anyMoney = 'money coin coins cash argent monnaie piece pieces sous'.split(' ');

/** Only these begin a new kind of coin, so that a misspelt skill or track is still refused. */
const usualCoins = [
  ...anyMoney,
  ...`silver gold copper bronze platinum gp sp cp credits crowns marks florins ducats shillings pence pounds dollars
    euros yen or cuivre platine po pa pc couronnes ecus deniers livres francs $ € £`.split(/\s+/),
];

function uniqueByName(holdings: Holding[]): Holding[] {
  return [...Map.groupBy(holdings, ({ item }) => fold(item.name)).values()].flatMap((same) =>
    same.slice(0, 1),
  );
}

/** The coins of their world that anyone in the party has seen, then the gear that they have themselves. */
function countable(db: Db, holderId: HolderId): Holding[][] {
  const { id, money } = homeOf(db, holderId);
  const own = holdingsOf(db, holderId);
  const seen = [
    ...partyItems.where(db, "list = 'purse'").map(({ item }) => item),
    ...theParty(db).flatMap(({ sheets }) => Object.values(sheets).flatMap(({ purse }) => purse)),
  ];
  const coins = [
    ...(money ? [money] : []),
    ...own.filter(({ list }) => list === 'purse').map(({ item }) => item.name),
    ...seen.filter(({ worldId }) => worldId === id).map(({ name }) => name),
  ].map((name) => coinFor(db, holderId, name));
  return [coins, own.filter(({ list }) => list === 'gear')].map(uniqueByName);
}

function thingNamed(db: Db, holderId: HolderId, tokens: Token[]): Holding | null {
  const typed = tokens.map((token) => token.typed).join(' ');
  const [coins = [], gear = []] = countable(db, holderId);
  const among = (holdings: Holding[]): Holding | null => {
    // `torches` are what a Torch becomes when there are two.
    const named = holdings.map((held) => ({
      held,
      names: ['', 's', 'es', 'x'].map((end) => held.item.name + end),
    }));
    const match = matchAt(tokens, named, anyOrder);
    const found = match?.length === tokens.length ? match.items.map(({ held }) => held) : [];
    const exact = found.find(({ item }) => fold(item.name) === fold(typed));
    if (found.length > 1 && !exact)
      refuse('line.ambiguous', { word: typed, choices: found.map(({ item }) => item.name) });
    return exact ?? found[0] ?? null;
  };
  const known = among(coins);
  if (known) return known;
  if (anyMoney.includes(fold(typed)) && homeOf(db, holderId).money) return coinFor(db, holderId, '');
  // `or` is gold, and not the beginning of an orange.
  if (usualCoins.includes(fold(typed))) return coinFor(db, holderId, typed);
  return (
    among(gear) ??
    (typed.length <= 200 && wordsOf(typed).some((word) => anyMoney.includes(word))
      ? coinFor(db, holderId, typed)
      : null)
  );
}

/** `mara +20 silver`, `party -3 salt marks for the ferry`, `sol -1 torch`. Null for any other line. */
export function readCount(db: Db, line: string, named: BarReader['named']): CountLine | null {
  const { asked, dice, purpose } = splitLine(line);
  const tokens = tokensOf(asked.replace(/\ssecret\s*$/i, ''));
  const ofParty = partyWords.includes(tokens[0]?.word ?? '');
  const [count, ...words] = tokens.slice(named && !ofParty ? named.length : 1);
  if (!(named ?? ofParty) || dice !== undefined || !count?.sign || !/^0*[1-9]\d*$/.test(count.word))
    return null;
  const holderId = named && !ofParty ? named.id : null;
  const why = words.findIndex(({ word }, index) => index > 0 && reasonWords.includes(word));
  const name = why < 0 ? words : words.slice(0, why);
  if (name.some(({ sign }) => sign)) return null;
  const of = name.length > 0 ? thingNamed(db, holderId, name) : ofParty && coinFor(db, null, '');
  if (!of) return null;
  if (Number(count.word) > mostCoins) refuse('input.tooBig', { limit: mostCoins });
  const reason = (why < 0 ? purpose : asked.slice(words[why]?.start).trim()).slice(0, 500);
  return {
    kind: 'count',
    holderId,
    of,
    change: Number(count.sign + count.word),
    reason,
    secret: /\bsecret\b/i.test(line.slice(count.end)),
  };
}
