import { cpus, loadavg, totalmem, type } from 'node:os';
import type { Size } from './campaigns';
import { quantile } from './timing';

type Statistic = 'median' | 'p95';

/** One line of the report, as measured on one campaign. */
export interface Figure {
  name: string;
  unit: string;
  samples: number[];
  /** The statistic that the targets are about. */
  judged: Statistic;
  limit?: number;
  /** The large campaign may take at most `times` what the `of` one does. */
  growth?: { times: number; of: Size };
}

export function single(name: string, unit: string, value: number, limit?: number): Figure {
  return { name, unit, samples: [value], judged: 'median', limit };
}

/** `size` is null for what needs no campaign. */
export type Measured = Figure & { size: Size | null };

function statistic({ samples }: Figure, which: Statistic): number {
  return quantile(samples, which === 'median' ? 0.5 : 0.95);
}

function rounded(amount: number): string {
  return amount.toFixed(Math.abs(amount) < 10 ? 2 : Math.abs(amount) < 100 ? 1 : 0);
}

function cellOf(figure: Figure | undefined): string {
  if (!figure) return '';
  const median = rounded(statistic(figure, 'median'));
  return figure.samples.length > 1 ? `${median} / ${rounded(statistic(figure, 'p95'))}` : median;
}

function verdictOf(figures: Measured[]): string {
  const { judged, limit, growth, samples } = figures[0]!;
  const valueOf = (size: Size): number | undefined => {
    const figure = figures.find((each) => each.size === size);
    return figure && statistic(figure, judged);
  };
  const verdicts: string[] = [];
  if (limit !== undefined) {
    const over = figures.filter((figure) => !(statistic(figure, judged) <= limit));
    const missed = over.length > 0 ? ` MISSED ${over.map(({ size }) => size).join(', ')}`.trimEnd() : '';
    verdicts.push(`${samples.length > 1 ? judged : ''} ≤ ${limit}${missed}`.trim());
  }
  if (growth) {
    const ratio = (valueOf('large') ?? NaN) / (valueOf(growth.of) ?? NaN);
    const found = Number.isNaN(ratio)
      ? 'not run'
      : `${ratio.toFixed(2)}${ratio > growth.times ? ' MISSED' : ''}`;
    verdicts.push(`large ≤ ${growth.times} × ${growth.of}: ${found}`);
  }
  return verdicts.join('; ');
}

/** A Markdown table. Cells hold the median and the 95th percentile, or a single measure. */
export function tableOf(measured: Measured[], sizes: Size[]): string {
  const rows = [...Map.groupBy(measured, ({ name, unit }) => `${name}, ${unit}`)].map(([name, figures]) => [
    name,
    ...sizes.map((size, index) =>
      cellOf(figures.find((figure) => figure.size === size || (!figure.size && index === 0))),
    ),
    verdictOf(figures),
  ]);
  const head = ['median / p95', ...sizes, 'target'];
  const widths = head.map((_, column) => Math.max(...[head, ...rows].map((row) => row[column]!.length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...rows]
    .map((row) => `| ${row.map((cell, column) => cell.padEnd(widths[column]!)).join(' | ')} |`)
    .join('\n');
}

/** A shared machine's speed varies from one minute to the next, and every figure with it. In milliseconds. */
export function timeYardstick(): number {
  const start = performance.now();
  for (let index = 0; index < 200_000; index++) JSON.parse(`{"dice":[1,2,3],"who":"Guard ${index}"}`);
  return performance.now() - start;
}

export function machineOf(browserVersion: string): string {
  const memory = Math.round(totalmem() / 2 ** 30);
  return `${cpus().length} × ${cpus()[0]?.model}, ${memory} GB, ${type()}, Node ${process.versions.node}, Chromium ${browserVersion}; load average ${loadavg()[1]?.toFixed(1)}`;
}
