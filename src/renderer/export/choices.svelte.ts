import type { ExportFormat } from '@shared/files/exports';
import type { Paper } from '@main/host';

interface Choices {
  format: ExportFormat;
  storyOnly: boolean;
  paper: Paper;
}

/** Kept from one export to the next. The edition is not: sharing a secret must take a deliberate choice. */
export const choices = $state<Choices>({
  format: 'html',
  storyOnly: false,
  paper: /-(US|CA|MX)$/.test(navigator.language) ? 'Letter' : 'A4',
});
