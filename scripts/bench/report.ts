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
  /** A second target, beside one for the p95. */
  medianLimit?: number;
  growth?: Growth[];
}

/** The campaign of that `size` may take at most `times` what the `of` one does. */
export interface Growth {
  size: Size;
  times: number;
  of: Size;
}

export const largeAsExample: Growth = { size: 'large', times: 1.25, of: 'example' };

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
  const { judged, limit, medianLimit, growth = [], samples } = figures[0]!;
  const limits: [Statistic, number | undefined][] = [
    ['median', medianLimit],
    [judged, limit],
  ];
  const verdicts = limits.flatMap(([which, most]) => {
    if (most === undefined) return [];
    const over = figures.filter((figure) => !(statistic(figure, which) <= most));
    const missed = over.length > 0 ? ` MISSED ${over.map(({ size }) => size).join(', ')}`.trimEnd() : '';
    return `${samples.length > 1 ? which : ''} ≤ ${most}${missed}`.trim();
  });
  for (const { size, times, of } of growth) {
    const [grown, base] = [size, of].map((wanted) => figures.find((each) => each.size === wanted));
    if (!grown || !base) continue;
    const judgedBy: Statistic[] = medianLimit ? ['median', judged] : [judged];
    const ratios = judgedBy.map((which) => statistic(grown, which) / statistic(base, which));
    const missed = ratios.some((ratio) => ratio > times) ? ' MISSED' : '';
    verdicts.push(
      `${size} ≤ ${times} × ${of}: ${ratios.map((ratio) => ratio.toFixed(2)).join(' / ')}${missed}`,
    );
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
