const en = {};

const fr: typeof en = {};

const fields = {};

export const rulesProblems = { en, fr, fields };
