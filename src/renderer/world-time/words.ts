const en = {
  group: 'Time in the world',
  set: 'Set the day and hour in the world',
  start: 'Day and hour…',
  oneHour: '+ 1 hour',
  passHour: 'Let an hour pass',
  intro: 'Once set, it shows in the top bar. Rests and rolls over time move it too.',
  day: 'Day',
  hour: 'Hour',
  minute: 'Minute',
  begin: 'Start counting',
  apply: 'Set',
  pass: 'Let time pass',
  rest: 'A night’s rest',
  atWork: (moment: string) => `At work side by side since ${moment}`,
  catchUp: 'Start the next work from now',
  stop: 'Stop counting',
  hint: 'In the command bar: “+2h”, “-30 min”, “17:00”, “day 12 9:30”.',
};

const fr: typeof en = {
  group: 'Le temps dans le monde',
  set: 'Régler le jour et l’heure du monde',
  start: 'Jour et heure…',
  oneHour: '+ 1 heure',
  passHour: 'Laisser passer une heure',
  intro:
    'Une fois réglé, il s’affiche en haut de l’écran. Les repos et les jets sur le temps le font avancer.',
  day: 'Jour',
  hour: 'Heure',
  minute: 'Minute',
  begin: 'Commencer à compter',
  apply: 'Régler',
  pass: 'Laisser passer du temps',
  rest: 'Une nuit de repos',
  atWork: (moment) => `Au travail côte à côte depuis le ${moment}`,
  catchUp: 'Faire partir la suite de maintenant',
  stop: 'Ne plus compter',
  hint: 'Dans la barre de commande : « +2h », « -30 min », « 17h », « jour 12 9h30 ».',
};

export const timeText = { en, fr };
