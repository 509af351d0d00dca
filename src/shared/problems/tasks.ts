const en = {};

const fr: typeof en = {};

const fields = {};

export const taskProblems = { en, fr, fields };
