const en = {
  tagline: 'The game master’s screen for Sigil & Shadow and Sum.',
  newCampaign: 'New campaign',
  name: 'Campaign name',
  game: 'Game',
  genre: 'Genre',
  anyGenre: 'Other',
  firstWorld: 'First world',
  hops: 'The travellers change world about every two months',
  create: 'Create the campaign',
  example: 'Open the example',
  preparingExample: 'Setting up the example…',
  exampleHint:
    'Three travellers, three worlds and a fight under way. Each click makes a fresh copy to play with.',
  recent: 'Your campaigns',
  noRecent: 'The campaigns that you open will be listed here.',
  missing: 'not found',
  forget: (name: string) => `Take ${name} off this list`,
  browse: 'Open a file…',
  path: 'Path of a campaign file',
  open: 'Open',
};

const fr: typeof en = {
  tagline: 'L’écran du meneur de jeu pour Sigil & Shadow et Sum.',
  newCampaign: 'Nouvelle campagne',
  name: 'Nom de la campagne',
  game: 'Jeu',
  genre: 'Genre',
  anyGenre: 'Autre',
  firstWorld: 'Premier monde',
  hops: 'Les voyageurs changent de monde tous les deux mois environ',
  create: 'Créer la campagne',
  example: 'Ouvrir l’exemple',
  preparingExample: 'Préparation de l’exemple…',
  exampleHint:
    'Trois voyageurs, trois mondes et un combat en cours. Chaque clic en crée une copie neuve, pour essayer.',
  recent: 'Vos campagnes',
  noRecent: 'Les campagnes que vous ouvrirez apparaîtront ici.',
  missing: 'introuvable',
  forget: (name) => `Retirer ${name} de cette liste`,
  browse: 'Ouvrir un fichier…',
  path: 'Chemin d’un fichier de campagne',
  open: 'Ouvrir',
};

export const welcomeText = { en, fr };
