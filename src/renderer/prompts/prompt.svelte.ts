import { dialogs } from '../app/dialogs.svelte';

export interface Subject {
  id: number;
  name: string;
}

export interface Prompt {
  kind: 'damage' | 'heal' | 'state' | 'arrival' | 'rename';
  subjects: Subject[];
}

/** The question that the bar is asking in place of its command line. */
export const prompt = $state<{ current: Prompt | null }>({ current: null });

export function ask(kind: Prompt['kind'], subjects: Subject[] = []): void {
  prompt.current = { kind, subjects: subjects.map(({ id, name }) => ({ id, name })) };
}

export function closePrompt(): void {
  prompt.current = null;
}

/** A line for the command bar to take, and for the GM to finish. */
export const offered = $state({ line: '' });

export function offerLine(line: string): void {
  dialogs.open = [];
  offered.line = line;
}
