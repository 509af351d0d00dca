const en = {
  title: 'Rolls asked for',
  secret: 'secret',
  onPhone: 'Their phone is here',
  answered: 'Answered: it is rolled once all have',
  rollFor: (name: string) => `Roll for ${name}`,
  rollRest: 'Roll the rest',
  rollRestLong: 'Roll for those who have not answered',
  withdraw: 'Withdraw the request',
  close: 'Put the answers away',
  closeLong: 'Put away the oldest request for a roll',
};

const fr: typeof en = {
  title: 'Jets demandés',
  secret: 'secret',
  onPhone: 'Son téléphone est là',
  answered: 'A répondu : le jet attend les autres',
  rollFor: (name) => `Lancer pour ${name}`,
  rollRest: 'Lancer le reste',
  rollRestLong: 'Lancer pour ceux qui n’ont pas répondu',
  withdraw: 'Retirer la demande',
  close: 'Ranger les réponses',
  closeLong: 'Ranger la plus ancienne demande de jet',
};

export const askText = { en, fr };
