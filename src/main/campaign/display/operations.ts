export const displayOperations = {};
