import { SvelteMap } from 'svelte/reactivity';
import type { Attempt, Problem } from '@shared/problems';

/** What the GM gave a field, and the command that stores it. All of it is JSON. */
export interface Typed {
  /** Its slot's. */
  key: string;
  /** The campaign that it was typed in, by the workspace's count. Null once it can no longer be stored. */
  opening: number | null;
  value: unknown;
  name: string;
  input: object;
  byPlace: boolean;
  unnamed?: boolean;
  /** What it is of, and the value in words, for when its field is out of sight. */
  label: string;
  text: string;
}

export interface Draft extends Typed {
  id: string;
  stage: 'typed' | 'sent' | 'refused' | 'stored';
  /** The latest refusal. It stays through further typing, until a value is accepted. */
  problem: Problem | null;
  /** The GM is still in its field, which must not lose a trailing space to the stored form. */
  editing: boolean;
}

export interface Timing {
  /** `later` waits for a flush. */
  send: 'now' | 'soon' | 'later';
  editing?: boolean;
}

const saveDelay = 500;
/** A very long note takes long to store and draw, and would keep the app busy: a million characters wait 2.5 s. */
const savedPerMillisecond = 400;
const retryDelay = 5000;
const campaignLeft: Problem = { code: 'operation.campaignLeft' };

const idOf = (opening: number | null, key: string): string => `${opening ?? ''} ${key}`;

/** Nothing is wrong with the value: it can be stored as it is, once the file or the app is back. */
export function mayPass(problem: Problem | null): boolean {
  return problem !== null && (problem.code.startsWith('file.') || problem.code === 'operation.disconnected');
}

/** Every value that is typed and not stored yet. A draft ends only when it is stored, or the GM discards it. */
export class DraftStore {
  /** The open campaign's. */
  opening: number | null = null;
  readonly #drafts = new SvelteMap<string, Draft>();
  readonly #timers = new Map<string, ReturnType<typeof setTimeout>>();
  readonly #store: (draft: Typed) => Promise<Attempt<unknown>>;

  constructor(store: (draft: Typed) => Promise<Attempt<unknown>>) {
    this.#store = store;
  }

  get unsaved(): Draft[] {
    return [...this.#drafts.values()].filter(({ stage }) => stage !== 'stored');
  }

  get refused(): Draft[] {
    return this.unsaved.filter(({ problem }) => problem);
  }

  get(key: string, opening = this.opening): Draft | undefined {
    return this.#drafts.get(idOf(opening, key));
  }

  put(typed: Typed, { send, editing = false }: Timing, problem?: Problem | null): void {
    if (typed.opening === null || typed.opening !== this.opening) {
      this.#setAside(typed, problem ?? campaignLeft);
      return;
    }
    const id = idOf(typed.opening, typed.key);
    const before = this.#drafts.get(id);
    this.#drafts.set(id, {
      ...typed,
      id,
      stage: 'typed',
      editing,
      problem: problem ?? before?.problem ?? null,
    });
    if (send === 'now') void this.send(id);
    else if (send === 'later') this.#stopTimer(id);
    // Not put off by further typing: someone who never pauses is saved all the same.
    else if (before?.stage !== 'typed' || !this.#timers.has(id))
      this.#sendIn(id, Math.max(saveDelay, typed.text.length / savedPerMillisecond));
  }

  /** Also tries a refused draft again. */
  async send(id: string): Promise<void> {
    const sent = this.#drafts.get(id);
    this.#stopTimer(id);
    if (!sent || sent.opening === null || sent.stage === 'sent' || sent.stage === 'stored') return;
    this.#drafts.set(id, { ...sent, stage: 'sent' });
    const reply = await this.#store(sent);
    const draft = this.#drafts.get(id);
    if (!draft) return;
    const problem = reply.ok ? null : { ...reply.problem, ...(sent.unnamed && { field: undefined }) };
    if (draft.input !== sent.input) {
      // The GM has typed on. A newer value may even have had its answer.
      if (draft.stage === 'typed' || draft.stage === 'sent') this.#drafts.set(id, { ...draft, problem });
    } else if (!problem) {
      if (draft.editing) this.#drafts.set(id, { ...draft, stage: 'stored', problem });
      else this.discard(id);
    } else if (draft.opening !== this.opening) {
      this.#detach(draft, campaignLeft);
    } else {
      this.#drafts.set(id, { ...draft, stage: 'refused', problem });
      if (mayPass(problem)) this.#sendIn(id, retryDelay);
    }
  }

  /** Sends what is only waiting for its time. */
  flush(): void {
    for (const { id, stage } of this.unsaved) if (stage === 'typed') void this.send(id);
  }

  /** The GM has left its field. */
  leave(id: string): void {
    const draft = this.#drafts.get(id);
    if (draft?.stage === 'stored') this.discard(id);
    else if (draft) this.#drafts.set(id, { ...draft, editing: false });
    if (draft?.stage === 'typed') void this.send(id);
  }

  /** The file can be written again. */
  resume(): void {
    for (const { id, problem } of this.refused) if (mayPass(problem)) void this.send(id);
  }

  discard(id: string): void {
    this.#stopTimer(id);
    this.#drafts.delete(id);
  }

  /** In another campaign, or another version of this one, the same ids would be other things. */
  enter(opening: number | null): void {
    this.opening = opening;
    for (const draft of [...this.#drafts.values()]) {
      if (draft.opening === null || draft.opening === opening) continue;
      if (draft.stage === 'stored') this.discard(draft.id);
      else if (draft.stage !== 'sent') this.#detach(draft, campaignLeft);
    }
  }

  /** Lines have moved in some list, so a place may now be another line's. */
  linesMoved(): void {
    for (const draft of this.refused) {
      if (draft.byPlace && draft.opening !== null) this.#detach(draft, { code: 'operation.linesMoved' });
    }
  }

  #detach(draft: Draft, problem: Problem): void {
    this.discard(draft.id);
    this.#setAside(draft, problem);
  }

  /** It can still be read and copied, but no field shows it and it is never sent. */
  #setAside(typed: Typed, problem: Problem): void {
    const id = `aside ${typed.key} ${typed.text}`;
    this.#drafts.set(id, { ...typed, id, opening: null, stage: 'refused', problem, editing: false });
  }

  #sendIn(id: string, delay: number): void {
    this.#stopTimer(id);
    this.#timers.set(
      id,
      setTimeout(() => void this.send(id), delay),
    );
  }

  #stopTimer(id: string): void {
    clearTimeout(this.#timers.get(id));
    this.#timers.delete(id);
  }
}
