export const hopOperations = {};
