const en = {
  group: 'Players’ phones',
  show: 'Players’ phones: QR code and seats',
  accept: 'Seat the phone that is asking',
  whisper: 'Whisper to a player',
  handOut: 'Hand something out to the phones',
  close: 'Close the table to phones',
};

const fr: typeof en = {
  group: 'Téléphones des joueurs',
  show: 'Téléphones des joueurs : code QR et places',
  accept: 'Donner sa place au téléphone qui la demande',
  whisper: 'Chuchoter à un joueur',
  handOut: 'Remettre un document aux téléphones',
  close: 'Fermer la table aux téléphones',
};

/** Apart from the others, since the Table loads these. */
export const phoneActionText = { en, fr };
