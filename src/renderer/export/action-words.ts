const en = {
  group: 'Export',
  exportSession: 'Export the latest session…',
  exportCampaign: 'Export the campaign…',
  entryCopied: 'Copied for Discord.',
  secretCopied: 'Copied for Discord. Careful: this entry is for the GM only.',
};

const fr: typeof en = {
  group: 'Export',
  exportSession: 'Exporter la dernière séance…',
  exportCampaign: 'Exporter la campagne…',
  entryCopied: 'Copié pour Discord.',
  secretCopied: 'Copié pour Discord. Attention : cette entrée est réservée au MJ.',
};

/** What the Table needs before the dialog is loaded. */
export const exportActionText = { en, fr };
