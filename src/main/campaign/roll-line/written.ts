import { joined } from '@shared/journal/description';
import { attempt } from '@shared/problems';
import type { TestRequest } from '@shared/rules/test-request';
import { readWithPurpose } from '@main/rules/line/purpose';
import { readTestOfAnyone } from '@main/rules/line/sheet-line';
import { splitLine, tokensOf } from '@main/rules/line/tokens';
import type { Db } from '@main/storage/db';
import { rulebookOf } from '../worlds/campaign';
import { currentWorld } from '../worlds/worlds';
import { BarReader } from './reading';

/** A test that waits to be told whose sheet it is for. */
export interface OpenTest {
  request: TestRequest;
  secret: boolean;
  purpose: string;
}

/** Shorter code, such as a key's name, would pass for the beginning of some skill. */
const shortest = 3;

/** A roll line in a note: `ready` if the bar would roll it as it is. Any other text is null, or refused. */
export function readWrittenRoll(db: Db, line: string): 'ready' | OpenTest | null {
  const { asked, dice, purpose: marked } = splitLine(line);
  if (dice !== undefined || (line.length < shortest && !/\d/.test(line))) return null;
  const book = rulebookOf(db);
  const { game } = currentWorld(db);
  const open = attempt(() => readWithPurpose(asked, (part) => readTestOfAnyone(tokensOf(part), game, book)));
  if (open.ok) {
    const { secret, bone, ...request } = open.value.line;
    const purpose = joined([open.value.purpose, marked]);
    return { request, purpose, secret: secret === true || /\bsecret\b/i.test(purpose) };
  }
  const read = new BarReader(db, book, { line, lang: 'en' }).read();
  return read.kind === 'test' || (read.kind === 'roll' && read.line.kind !== 'task') ? 'ready' : null;
}
