export const barOperations = {};
