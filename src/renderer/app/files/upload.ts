import type { Attempt } from '@shared/problems';
import type { Value } from '@main/api';
import { send } from '../bridge.svelte';
import { base64Of } from './pick';

/** Short enough for a command to get through between two pieces. */
const pieceSize = 2 ** 19;

export function dropUpload(upload: string): void {
  void send('upload.drop', { upload });
}

/** Sends a file of any size, and gives the `upload` that names it. `goOn` hears how many bytes have left. */
export async function uploadFile(file: Blob, goOn: (sent: number) => boolean): Promise<Attempt<string>> {
  const begun = await send<Value<'upload.begin'>>('upload.begin', {});
  if (!begun.ok) return begun;
  const upload = begun.value;

  async function sendPiece(start: number): Promise<Attempt<unknown>> {
    if (!goOn(start)) return { ok: false, problem: { code: 'operation.cancelled' } };
    // The system may not give the file, as with a folder.
    const base64 = await base64Of(file.slice(start, start + pieceSize)).catch(() => null);
    if (base64 === null) return { ok: false, problem: { code: 'import.unreadable' } };
    return send('upload.add', { upload, base64 });
  }

  for (let start = 0; start < Math.max(file.size, 1); start += pieceSize) {
    const sent = await sendPiece(start);
    if (sent.ok) continue;
    dropUpload(upload);
    return sent;
  }
  return begun;
}
