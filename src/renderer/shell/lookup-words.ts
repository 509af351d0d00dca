const en = {
  title: 'Look-up',
  back: 'Back',
  page: 'Open on its page',
  gone: 'This has been deleted.',
};

const fr: typeof en = {
  title: 'Consultation',
  back: 'Retour',
  page: 'Ouvrir dans sa page',
  gone: 'Cet élément a été supprimé.',
};

export const lookupText = { en, fr };
