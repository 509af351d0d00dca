export const safetyOperations = {};
