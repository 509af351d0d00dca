import type { Command } from 'commander';
import { z } from 'zod';
import { refuse } from '@shared/problems';
import { mayCall } from '@main/campaign/operation';
import { print } from './output';

async function printOperations(asked = ''): Promise<void> {
  // It takes long to load, and the other commands need little of it.
  const { api } = await import('@main/api');
  const listed = Object.entries(api)
    .filter(([name, operation]) => name.startsWith(asked) && mayCall('gm', operation))
    .sort(([a], [b]) => (a < b ? -1 : 1));
  if (listed.length === 0) refuse('operation.unknown', { name: asked });
  for (const [name, { kind, input }] of listed) {
    const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
    print(JSON.stringify({ name, kind, input: schema }));
  }
}

export function addOperationsCommand(program: Command): void {
  program
    .command('operations')
    .description('list what a script can call: one JSON object per line, with the schema of its input')
    .argument('[start]', 'only those whose name starts so, such as "fight."')
    .action(printOperations);
}
