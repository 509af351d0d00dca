export const rulesFileOperations = {};
