export const taskOperations = {};
