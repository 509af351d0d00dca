import type { Forecast, Tuning } from '@shared/campaign/forecast';
import type { Problem } from '@shared/problems';
import type { Sampling } from '@main/rules/forecast/forecast';
import type { Position } from '@main/rules/forecast/position';
import type { Wanted } from '@main/rules/forecast/tuning';

export interface Question {
  position: Position;
  sampling: Sampling;
  /** Given, it asks for a tuning. */
  wanted?: Wanted;
}

export type AnswerTo<Asked extends Question> = Asked extends { wanted: Wanted } ? Tuning : Forecast;

/** Without a `question`, the one of that key is given up. A `rest` is in milliseconds, and a question ends it. */
export type ToThread = { key: string; question?: Question } | { rest: number };

export type FromThread = { key: string } & ({ answer: Forecast | Tuning } | { problem: Problem });
