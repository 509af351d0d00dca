import type { Attempt, Problem } from '@shared/problems';
import type { Input, Name, Value } from '@main/api';
import { call } from '../app/call';

/**
 * How every form is submitted. Sent again before its answer, it runs once. Refused, the form keeps what was typed,
 * and shows `problem` with `ProblemText`.
 */
export class Submission {
  problem = $state.raw<Problem | null>(null);
  readonly #repeats: boolean;

  /** With `repeats`, each submission is a further step, as the stages of an attack are. */
  constructor({ repeats = false } = {}) {
    this.#repeats = repeats;
  }

  async send<Of extends Name>(event: Event | null, name: Of, input: Input<Of>): Promise<Attempt<Value<Of>>> {
    event?.preventDefault();
    const reply = await call(name, input, this.#repeats);
    this.problem = reply.ok ? null : reply.problem;
    return reply;
  }

  /** For `aria-invalid`. */
  blames(field: string): boolean {
    return this.problem?.field === field;
  }
}
