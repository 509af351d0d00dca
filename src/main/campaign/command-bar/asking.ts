import { joined } from '@shared/journal/description';
import { attempt, refuse } from '@shared/problems';
import type { Rulebook } from '@shared/rules/house-rules';
import type { TestRequest } from '@shared/rules/test-request';
import { anyOrder, matchAt } from '@main/rules/line/phrases';
import { readWithPurpose } from '@main/rules/line/purpose';
import { readTestOfAnyone } from '@main/rules/line/sheet-line';
import { splitLine, tokensOf, type Token } from '@main/rules/line/tokens';
import type { Db } from '@main/storage/db';
import { theParty } from '../roster/characters';
import { currentWorld } from '../worlds/worlds';

export interface AskLine {
  kind: 'ask';
  who: string[];
  requests: TestRequest[];
  purpose: string;
  secret: boolean;
}

const opening = /^\s*(?:ask|demander?)(?=\s)/i;
const fillers = ['all', 'everyone', 'tous', 'and', 'et', 'for', 'a', ','];

/** Null unless it begins as one: `ask perception hard`, `demande nour isaure percevoir`. */
export function readAsk(db: Db, line: string, book: Rulebook): AskLine | null {
  if (!opening.test(line)) return null;
  const { asked, dice, purpose: marked } = splitLine(line.replace(opening, ''));
  if (dice !== undefined) refuse('line.unknownWord', { word: '=' });
  const { game } = currentWorld(db);
  const party = theParty(db).map(({ id, name }) => ({ id, name, names: [name] }));

  function read(tokens: Token[], named: typeof party): Omit<AskLine, 'purpose'> {
    const test = attempt(() => readTestOfAnyone(tokens, game, book));
    if (!test.ok) {
      if (fillers.includes(tokens[0]?.word ?? '')) return read(tokens.slice(1), named);
      const match = matchAt(tokens, party, anyOrder);
      if (match?.items.length === 1) return read(tokens.slice(match.length), [...named, ...match.items]);
      if (match)
        refuse('line.ambiguous', {
          word: tokens[0]?.typed ?? '',
          choices: match.items.map(({ name }) => name),
        });
      if (tokens.length === 0) refuse('ask.whatTest');
    }
    const { secret = false, bone, ...request } = test.ok ? test.value : readTestOfAnyone(tokens, game, book);
    const people = named.length > 0 ? [...new Set(named)] : party;
    if (people.length === 0) refuse('ask.nobody');
    const requests = people.map(({ id }) => ({ ...request, characterId: id }));
    return { kind: 'ask', who: people.map(({ name }) => name), requests, secret };
  }

  const { line: found, purpose: unmarked } = readWithPurpose(asked, (part) => read(tokensOf(part), []));
  const purpose = joined([unmarked, marked]);
  return { ...found, purpose, secret: found.secret || /\bsecret\b/i.test(purpose) };
}
