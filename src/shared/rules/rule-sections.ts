/** The lists that the GM can add to. All but the states are Sum's. */
export const ruleLists = ['aptitudes', 'difficulties', 'skills', 'tracks', 'states'] as const;
export type RuleList = (typeof ruleLists)[number];

/** The parts of the house rules, each of which can be reset alone. */
export const ruleSections = ['sigil', 'sum', ...ruleLists] as const;
export type RuleSection = (typeof ruleSections)[number];

/** Where a value is in the house rules: `['sum', 'skills', 3, 'advanced']`. */
export type RulePath = (string | number)[];

export function pathOf(list: RuleList): RulePath {
  return list === 'states' ? [list] : ['sum', list];
}

export const rulesFileFormat = 'paravent-rules';
