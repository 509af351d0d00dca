import TurndownService from 'turndown';

const widestSpan = 64;

/** Writes HTML as a note's Markdown. Pictures and inner links depend on where it came from, so the caller adds their rules. */
export function markdownWriter(): TurndownService {
  return (
    new TurndownService({
      headingStyle: 'atx',
      bulletListMarker: '-',
      emDelimiter: '*',
      codeBlockStyle: 'fenced',
      hr: '---',
    })
      .addRule('struck', { filter: ['s', 'del'], replacement: (words) => `~~${words}~~` })
      .addRule('highlight', { filter: 'mark', replacement: (words) => `==${words}==` })
      // A word processor's tables have no header row, and their cells hold paragraphs and may be merged.
      .addRule('cell', {
        filter: ['td', 'th'],
        replacement(content, cell) {
          const words = content
            .trim()
            .replaceAll('|', '\\|')
            .replace(/\s*\n\s*/g, '<br>');
          const span = Math.min(Math.max(Number(cell.getAttribute('colspan')) || 1, 1), widestSpan);
          return ` ${words}${' |'.repeat(span)}`;
        },
      })
      .addRule('row', { filter: 'tr', replacement: (cells) => `|${cells}\n` })
      .addRule('rows', { filter: ['thead', 'tbody', 'tfoot'], replacement: (rows) => rows })
      .addRule('table', {
        filter: 'table',
        replacement(content) {
          const [head = '', ...rows] = content.trim().split('\n');
          const rule = `|${'---|'.repeat(Math.max(head.split(/(?<!\\)\|/).length - 2, 1))}`;
          return `\n\n${[head, rule, ...rows].join('\n')}\n\n`;
        },
      })
  );
}
