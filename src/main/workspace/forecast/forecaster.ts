import { hash } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Worker } from 'node:worker_threads';
import { outdates } from '@shared/bridge';
import { Refusal } from '@shared/problems';
import type { AnswerTo, FromThread, Question, ToThread } from './messages';
// As text: nothing then has to be found inside the desktop app's archive, and the sources run as the bundle does.
import script from './thread?thread';

const answersKept = 200;
/** In milliseconds: long enough for a command's outcome to be painted. */
const rest = 50;

interface Pending extends PromiseWithResolvers<unknown> {
  /** What its position was read from. */
  parts: string[];
  tuning: boolean;
}

function keyOf(question: Question): string {
  return hash('sha1', JSON.stringify(question));
}

/** Has fights played on a thread of their own, which starts with the first and sleeps between them. */
export class Forecaster {
  #thread: Worker | undefined;
  readonly #pending = new Map<string, Pending>();
  readonly #answers = new Map<string, unknown>();
  #restEnds = 0;

  /** Undefined unless it has been answered lately. */
  known<Asked extends Question>(question: Asked): AnswerTo<Asked> | undefined {
    return this.#answers.get(keyOf(question)) as AnswerTo<Asked> | undefined;
  }

  /** Refused as cancelled if one of `parts` changes first. A tuning also gives way to the next. */
  async ask<Asked extends Question>(question: Asked, parts: string[] = []): Promise<AnswerTo<Asked>> {
    const key = keyOf(question);
    const answer =
      this.#answers.get(key) ?? (await (this.#pending.get(key) ?? this.#send(key, question, parts)).promise);
    return answer as AnswerTo<Asked>;
  }

  /** A command begins. It and the window that shows it get the processor to themselves. */
  giveWay(): void {
    this.#restEnds = performance.now() + rest;
    if (this.#pending.size > 0) this.#thread?.postMessage({ rest } satisfies ToThread);
  }

  /** Until the last command has had its time. */
  async rested(): Promise<void> {
    const left = this.#restEnds - performance.now();
    if (left > 0) await sleep(left);
  }

  changed(parts: string[]): void {
    this.#cancel((pending) => outdates({ parts }, pending));
  }

  /** The next question starts another thread. */
  stop(): void {
    this.#cancel(() => true);
    this.#answers.clear();
    void this.#thread?.terminate();
    this.#thread = undefined;
  }

  #send(key: string, question: Question, parts: string[]): Pending {
    const pending = { ...Promise.withResolvers(), parts, tuning: question.wanted !== undefined };
    if (pending.tuning) this.#cancel(({ tuning }) => tuning);
    this.#thread ??= this.#start();
    this.#thread.postMessage({ key, question } satisfies ToThread);
    this.#thread.ref();
    this.#pending.set(key, pending);
    return pending;
  }

  #start(): Worker {
    const thread = new Worker(script, { eval: true, execArgv: [], name: 'forecast' });
    thread.on('message', (message: FromThread) => {
      const pending = this.#take(message.key);
      if ('problem' in message) return pending?.reject(new Refusal(message.problem));
      this.#answers.set(message.key, message.answer);
      const [oldest = ''] = this.#answers.keys();
      if (this.#answers.size > answersKept) this.#answers.delete(oldest);
      pending?.resolve(message.answer);
    });
    thread.on('error', (error) => {
      if (thread !== this.#thread) return;
      for (const key of this.#pending.keys()) this.#take(key)?.reject(error);
      this.stop();
    });
    return thread;
  }

  #take(key: string): Pending | undefined {
    const pending = this.#pending.get(key);
    this.#pending.delete(key);
    // Asleep, it must not keep the process alive.
    if (this.#pending.size === 0) this.#thread?.unref();
    return pending;
  }

  #cancel(chosen: (pending: Pending) => boolean): void {
    for (const [key, pending] of this.#pending) {
      if (!chosen(pending)) continue;
      this.#thread?.postMessage({ key } satisfies ToThread);
      this.#take(key)?.reject(new Refusal({ code: 'operation.cancelled' }));
    }
  }
}
