const en = { nowShown: 'Now on the player display' };

const fr: typeof en = { nowShown: 'Affiché sur l’écran des joueurs' };

export const displayText = { en, fr };
