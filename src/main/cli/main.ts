import { Command } from 'commander';
import { explain, problemOf, Refusal } from '@shared/problems';
import { blameFile } from '@main/storage/file-problems';
import { description, version } from '../../../package.json';
import { addExportCommand } from './export';
import { addForecastCommand } from './forecast';
import { addImportCommand } from './import';
import { addInventCommand } from './invent';
import { addNewCommand } from './new';
import { addOpenCommand } from './open';
import { addOperationsCommand } from './operations';
import { systemLang, printNotice } from './output';
import { addPackCommand } from './pack';
import { addRollCommands } from './roll';

const program = new Command('paravent').description(description).version(version).enablePositionalOptions();
for (const add of [
  addOpenCommand,
  addNewCommand,
  addRollCommands,
  addInventCommand,
  addImportCommand,
  addExportCommand,
  addPackCommand,
  addForecastCommand,
  addOperationsCommand,
])
  add(program);

// A reader such as `head` may leave before the end.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') process.exit(0);
  printNotice(explain(problemOf(blameFile('stdout', error)), systemLang()));
  process.exit(1);
});

try {
  await program.parseAsync();
} catch (error) {
  if (!(error instanceof Refusal)) console.error(error);
  printNotice(explain(problemOf(error), systemLang()));
  process.exitCode = 1;
}
