import type { Attempt, Problem } from '@shared/problems';
import type { Input, Name, Value } from '@main/api';
import { call } from '../app/call';

/** A form's latest refusal. The form keeps what was typed, and shows it with `ProblemText`. */
export class Submission {
  problem = $state.raw<Problem | null>(null);

  async send<Of extends Name>(event: Event | null, name: Of, input: Input<Of>): Promise<Attempt<Value<Of>>> {
    event?.preventDefault();
    const reply = await call(name, input);
    this.problem = reply.ok ? null : reply.problem;
    return reply;
  }

  /** For `aria-invalid`. */
  blames(field: string): boolean {
    return this.problem?.field === field;
  }
}
