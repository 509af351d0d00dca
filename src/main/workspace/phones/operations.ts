import { z } from 'zod';
import { noInput, rowId } from '@shared/inputs';
import { onWorkspace, type WorkspaceOperation } from '../operation';
import { phonesPart, type Phones } from './phones';

/** Its answers go by the phones' own part. */
function onPhones<Schema extends z.ZodType, Value>(
  input: Schema,
  run: (phones: Phones, input: z.output<Schema>) => Value,
): WorkspaceOperation<Schema, Value> {
  return { ...onWorkspace(input, ({ phones }, given) => run(phones, given)), parts: [phonesPart] };
}

/** For a change that the GM's window and the phones should both see. */
function changing<Schema extends z.ZodType>(
  input: Schema,
  run: (phones: Phones, input: z.output<Schema>) => void,
): WorkspaceOperation<Schema, void> {
  return onPhones(input, (phones, given) => {
    run(phones, given);
    phones.table.flush();
    phones.tell();
  });
}

const request = z.object({ number: z.int() });

export const phoneOperations = {
  /** Null while the table is closed. */
  'phones.state': onPhones(noInput, (phones) => phones.state()),

  'phones.addresses': onPhones(noInput, (phones) => phones.addresses()),

  'phones.open': onPhones(
    z.object({
      /** One of this computer's own. */
      address: z.ipv4(),
      /** A name by which the phones reach that address, such as `laptop.local`. No other is answered. */
      hostname: z.hostname().toLowerCase().optional(),
      /** By default last time's, or any that is free. */
      port: z.int().min(0).max(65_535).optional(),
    }),
    async (phones, where) => ({ url: await phones.open(where) }),
  ),

  'phones.close': onPhones(noInput, (phones) => phones.close()),

  'phones.accept': changing(request, ({ table }, { number }) => table.answer(number, true)),

  'phones.decline': changing(request, ({ table }, { number }) => table.answer(number, false)),

  'phones.free': changing(z.object({ id: z.string() }), ({ table }, { id }) => table.free(id)),

  /** Puts the QR code on the player display, or takes it off. */
  'phones.invite': changing(z.object({ onDisplay: z.boolean() }), (phones, { onDisplay }) =>
    phones.invite(onDisplay),
  ),

  /** Whether players may ask for a new character, and spend their points. */
  'phones.allow': changing(
    z.object({ creating: z.boolean(), spending: z.boolean() }).partial(),
    ({ table }, allowed) => {
      Object.assign(table.allowed, allowed);
    },
  ),

  'phones.allowEditing': changing(
    z.object({ characterId: rowId, editing: z.boolean() }),
    ({ table }, { characterId, editing }) => {
      table.allowed.editing[editing ? 'add' : 'delete'](characterId);
    },
  ),
};
