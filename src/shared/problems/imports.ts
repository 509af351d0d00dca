const en = {};

const fr: typeof en = {};

const fields = {};

export const importProblems = { en, fr, fields };
