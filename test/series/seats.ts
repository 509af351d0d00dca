import { problemOf, Refusal } from '@shared/problems';
import { dispatch } from '@main/campaign/dispatch';
import { characters } from '@main/campaign/roster/characters';
import { seatOperations } from '@main/campaign/seats/operations';
import { seatView } from '@main/campaign/seats/view';
import type { Die } from '@main/rules/dice/dice';
import { phoneReply, screenSender } from '@main/workspace/phones/conversation';
import type { newTable } from '../table';
import { inputMaker } from './inputs';

/** A phone for each player character, with all that the GM can allow. It keeps every byte that each would be sent. */
export function seatedPhones(
  { file, chance }: ReturnType<typeof newTable>,
  die: Die,
  bugs: Map<string, string>,
) {
  const { db } = file;
  const inputFor = inputMaker(db, die);
  const allowed = { editing: true, spending: true };
  const senders = new Map<number, ReturnType<typeof screenSender>>();
  const sent = new Map<number, string>();
  let offers: { name: string; fixed: object; characterId: number }[] = [];
  const keep = (id: number, message: object) => sent.set(id, (sent.get(id) ?? '') + JSON.stringify(message));

  function refresh() {
    offers = [];
    for (const character of characters.where(db, "kind = 'player' AND NOT archived ORDER BY id LIMIT 4")) {
      const { id: characterId } = character;
      if (!senders.has(characterId))
        senders.set(
          characterId,
          screenSender((message) => keep(characterId, message)),
        );
      const offer = (name: string, fixed = {}) => (offers.push({ name, fixed, characterId }), '');
      senders.get(characterId)({
        lobby: null,
        ...seatView({ db, now: chance.now(), character, allowed, offer }),
      });
    }
  }

  return {
    /** By character, since this was last asked. */
    takeSent() {
      refresh();
      const bytes = [...sent];
      sent.clear();
      return bytes;
    },

    /** One of the acts on offer, each kind as likely as another, with a random input. Gives it if it was done. */
    act() {
      refresh();
      const kinds = [...Map.groupBy(offers, ({ name }) => name).values()];
      const kind = kinds[die(kinds.length || 1) - 1];
      if (!kind) return undefined;
      const { name, fixed, characterId } = kind[die(kind.length) - 1];
      const operation = seatOperations[name];
      for (let tries = 0; tries < 4; tries++) {
        const input = { ...(inputFor(name, operation.input) as object), ...fixed, characterId };
        try {
          const { value = null } = dispatch(file, chance, operation, input);
          keep(characterId, phoneReply({ ok: true, value, parts: [] }));
          return { name, input };
        } catch (error) {
          if (!(error instanceof Refusal))
            bugs.set(`${name}: ${error.message}`, `${JSON.stringify(input)} ${error.stack}`);
          keep(characterId, phoneReply({ ok: false, problem: problemOf(error) }));
        }
      }
      return undefined;
    },
  };
}
