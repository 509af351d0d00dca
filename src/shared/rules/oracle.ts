import { label } from '../language/lang';

export const evenOdds = 50;

/** House: the chance of a yes, in percent. */
export const oracleOdds = [
  { chance: 10, name: label('Very unlikely', 'Très improbable') },
  { chance: 25, name: label('Unlikely', 'Improbable') },
  { chance: evenOdds, name: label('Even', 'Incertain') },
  { chance: 75, name: label('Likely', 'Probable') },
  { chance: 90, name: label('Very likely', 'Très probable') },
];
