import { z } from 'zod';
import { validate } from '@main/campaign/validate';
import type { Destination } from './destination';
import { isRecord, profile, type Profile } from './draft';
import { fields } from './fields';
import { Row } from './spreadsheet/row';

function isProfileKey(key: string): key is keyof Profile {
  return key !== 'worldId' && Object.hasOwn(profile.shape, key);
}

/** One character of our own JSON. */
export function readCharacter(character: unknown, number: number, into: Destination): Row {
  const row = new Row(number, into.game, into);
  for (const [key, value] of Object.entries(isRecord(character) ? character : {})) {
    const text = typeof value === 'string' ? value : JSON.stringify(value);
    if (value === null && key !== 'world') continue;
    row.within(key, key === 'portrait' ? `${text.slice(0, 20)}…` : text, () => {
      if (isProfileKey(key)) row.set(key, value);
      else if (key === 'sheets') row.putSheets(value);
      else if (key === 'portrait') row.portrait = validate(z.base64(), value);
      else if (key !== 'world') row.keep(text);
      else if (value === null) row.set('worldId', null);
      else fields.world.read(text, row);
    });
  }
  return row;
}
