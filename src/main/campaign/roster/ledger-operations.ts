export const ledgerOperations = {};
