import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { single, type Figure } from './report';
import { quantile } from './timing';

/** About 2 KB, with front matter, links, a callout and a table. */
function noteOf(number: number, count: number): string {
  const paragraphs = [1, 2, 3, 4, 5, 6, 7, 8].map(
    (step) =>
      `The éclusier of lock ${number * step} keeps a ledger of every barge, and owes ${step}d6 coins to [[Note ${(number * step + 1) % count}]]. ` +
      'Nobody has seen him eat, and the lamp in his window burns green when the river runs backwards.',
  );
  return `---\naliases: [Lock ${number}]\ntags: [river, lock/${number % 20}]\n---\n# Lock ${number}\n\n${paragraphs.join('\n\n')}

> [!secret] What he knows\n> The ferry has no bottom.\n\n| d4 | Visitor |\n|---|---|\n| 1-3 | a tax collector |\n| 4 | his twin |\n`;
}

function secondsOf(...args: string[]): number {
  const start = performance.now();
  execFileSync(process.execPath, ['out/main/cli.js', ...args], { stdio: 'ignore' });
  return (performance.now() - start) / 1000;
}

/** The whole of `paravent import FOLDER --into FILE`, from its start to its end, with its preview and its backup. */
function imports(scratch: string, count: number): { first: number[]; again: number[] } {
  const data = mkdtempSync(join(scratch, 'vault-'));
  for (let number = 0; number < count; number++) {
    const folder = join(data, 'Vault', `Region ${number % 10}`, `Town ${Math.floor(number / 200)}`);
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `Note ${number}.md`), noteOf(number, count));
  }
  const files = [1, 2, 3].map((run) => join(data, `Run ${run}.paravent`));
  for (const file of files) secondsOf('new', file);
  const run = (file: string): number =>
    secondsOf('import', join(data, 'Vault'), '--into', file, '--data', data);
  return { first: files.map(run), again: files.map(run) };
}

export function vault(scratch: string): Figure[] {
  console.error('Measuring the import of a vault…');
  const [few, many] = [imports(scratch, 1000), imports(scratch, 5000)];
  const ratio = quantile(many.first, 0.5) / quantile(few.first, 0.5);
  return [
    { name: 'import 1,000 notes', unit: 's', samples: few.first, judged: 'median', limit: 5 },
    { name: 'import them again', unit: 's', samples: few.again, judged: 'median', limit: 5 },
    { name: 'import 5,000 notes', unit: 's', samples: many.first, judged: 'median' },
    single('5,000 notes against 1,000', 'times', ratio, 5.5),
  ];
}
