export const fightOperations = {};
