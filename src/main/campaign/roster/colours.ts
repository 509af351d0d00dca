import { partyColours, type Character, type PartyColour } from '@shared/campaign/characters';
import type { Db } from '@main/storage/db';
import { characters } from './characters';

/** The least worn in the party; of those, one that no former member may come back in. */
function freeColour(db: Db): PartyColour | undefined {
  const worn = db.all<{ colour: PartyColour; now: number; ever: number }>(
    `SELECT colour, sum(NOT archived AND NOT dead) AS now, count(*) AS ever
     FROM character WHERE kind = 'player' GROUP BY colour`,
  );
  return partyColours
    .map((colour) => worn.find((row) => row.colour === colour) ?? { colour, now: 0, ever: 0 })
    .sort((a, b) => a.now - b.now || a.ever - b.ever)[0]?.colour;
}

/** Gives a colour to whoever has joined the party, and takes it from whoever is not a player character. */
export function coloured(db: Db, character: Character): Character {
  const colour = character.kind === 'player' ? (character.colour ?? freeColour(db)) : null;
  return colour === character.colour ? character : characters.update(db, character.id, { colour });
}
