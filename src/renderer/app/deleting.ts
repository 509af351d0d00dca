import type { Reply } from '@shared/bridge';
import type { Input, Name, Value } from '@main/api';
import { act } from './call';
import { deletionNotice } from './deletion-words';
import { notices } from './notices.svelte';
import { screen } from './screen.svelte';

/** As `act`, then says all that went and offers Undo. `named` is for a line of a list, which is no row. */
export async function deleteAndSay<Of extends Name>(
  name: Of,
  input: Input<Of>,
  named?: string,
): Promise<Reply<Value<Of>>> {
  const reply = await act(name, input);
  if (!reply.ok) return reply;
  const text = deletionNotice(reply.deleted ?? {}, screen.lang, named);
  if (text) notices.show({ text, undoable: true });
  return reply;
}
