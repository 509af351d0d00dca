const en = {
  notSaved: 'Not saved',
  retry: 'Save again',
  copy: 'Copy',
  copied: 'Copied.',
  discard: 'Discard',
  retryAll: 'Try again to save what was refused',
  discardLatest: (label: string) => `Discard what was typed: ${label}`,
  ticked: 'Ticked',
  unticked: 'Not ticked',
};

const fr: typeof en = {
  notSaved: 'Non enregistré',
  retry: 'Réenregistrer',
  copy: 'Copier',
  copied: 'Copié.',
  discard: 'Abandonner',
  retryAll: 'Réessayer d’enregistrer ce qui a été refusé',
  discardLatest: (label) => `Abandonner la saisie : ${label}`,
  ticked: 'Cochée',
  unticked: 'Non cochée',
};

export const draftsText = { en, fr };
