import type { Attempt, Problem } from '@shared/problems';
import type { Input, Value } from '@main/api';
import { whileBusy } from '../app/bridge.svelte';
import { call } from '../app/call';
import { dropUpload, uploadFile } from '../app/files/upload';
import { screen } from '../app/screen.svelte';

type Source = Input<'import.run'>;
type Choices = Omit<Source, 'base64' | 'upload' | 'lang' | 'fileName'>;
export type Found = Value<'import.preview'>;

/** One file, what the GM has decided about it, and how it reads under those choices. */
export class Preview {
  readonly file: File;
  choices = $state.raw<Choices>({});
  found = $state.raw<Found>();
  problem = $state.raw<Problem | null>(null);
  #upload: Promise<Attempt<string>> | undefined;
  #closed = false;

  constructor(file: File) {
    this.file = file;
  }

  /** The file is sent once, however often it is read. */
  async source(): Promise<Attempt<Source>> {
    const { choices, file } = this;
    const sent = await (this.#upload ??= uploadFile(file, () => !this.#closed));
    if (!sent.ok) return sent;
    return { ok: true, value: { ...choices, upload: sent.value, lang: screen.lang, fileName: file.name } };
  }

  close(): void {
    this.#closed = true;
    void this.#upload?.then((sent) => sent.ok && dropUpload(sent.value));
  }

  choose(change: Choices): void {
    this.choices = { ...this.choices, ...change };
    void whileBusy(this.#read(this.choices));
  }

  async #read(asked: Choices): Promise<void> {
    const source = await this.source();
    const reply = source.ok ? await call('import.preview', source.value) : source;
    if (asked !== this.choices) return;
    this.problem = reply.ok ? null : reply.problem;
    if (reply.ok) this.found = reply.value;
  }
}
