export const exportOperations = {};
