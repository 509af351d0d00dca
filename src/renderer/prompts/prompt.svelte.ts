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
