import type { Lang } from '../language/lang';
import { joined, type Description } from './description';

/** Words for the GM, and the same without hidden text or a secret's name. */
export interface Wording {
  gm: string;
  players: string;
}

export interface TableResult {
  text: Wording;
  /** The table's own die, then each roll that its row called for. */
  rolls: { die: string; total: number }[];
}

export type TableFacts = { kind: 'table'; name: Wording; typed: boolean } & TableResult;

export interface OracleFacts {
  kind: 'oracle';
  question: string;
  /** Of a yes, in percent. */
  chance: number;
  total: number;
  yes: boolean;
  typed: boolean;
}

const en = {
  oracle: 'Oracle',
  yes: 'Yes',
  no: 'No',
  terms: (chance: number) => `yes up to ${chance} on a d100 · House`,
};

const fr: typeof en = {
  oracle: 'Oracle',
  yes: 'Oui',
  no: 'Non',
  terms: (chance) => `oui jusqu’à ${chance} au d100 · Maison`,
};

export const oracleWords = { en, fr };

export function describeTable({ name, text, rolls: [own, ...others] }: TableFacts): Description {
  return {
    style: 'event',
    title: [text.gm || '…'],
    figure: own && String(own.total),
    detail: joined([name.gm, own?.die, ...others.map(({ die, total }) => `${die} → ${total}`)]),
  };
}

export function describeOracle({ question, chance, total, yes }: OracleFacts, lang: Lang): Description {
  const t = oracleWords[lang];
  return {
    style: 'event',
    title: [joined([t.oracle, question])],
    figure: String(total),
    verdict: yes ? t.yes : t.no,
    detail: t.terms(chance),
  };
}
