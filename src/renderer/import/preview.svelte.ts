import type { Problem } from '@shared/problems';
import type { Input, Value } from '@main/api';
import { whileBusy } from '../app/bridge.svelte';
import { call } from '../app/call';
import { base64Of } from '../app/files';
import { screen } from '../app/screen.svelte';

type Source = Input<'import.run'>;
type Choices = Omit<Source, 'base64' | 'lang' | 'fileName'>;
export type Found = Value<'import.preview'>;

/** One file, what the GM has decided about it, and how it reads under those choices. */
export class Preview {
  readonly file: File;
  choices = $state.raw<Choices>({});
  found = $state.raw<Found>();
  problem = $state.raw<Problem | null>(null);
  #base64: Promise<string> | undefined;

  constructor(file: File) {
    this.file = file;
  }

  /** Throws if the system will not give the file, as with a folder. */
  async source(): Promise<Source> {
    const { choices, file } = this;
    this.#base64 ??= base64Of(file);
    return { ...choices, base64: await this.#base64, lang: screen.lang, fileName: file.name };
  }

  choose(change: Choices): void {
    this.choices = { ...this.choices, ...change };
    void whileBusy(this.#read(this.choices));
  }

  async #read(asked: Choices): Promise<void> {
    const source = await this.source().catch(() => null);
    const reply = source && (await call('import.preview', source));
    if (asked !== this.choices) return;
    this.problem = reply?.ok ? null : (reply?.problem ?? { code: 'import.unreadable' });
    if (reply?.ok) this.found = reply.value;
  }
}
