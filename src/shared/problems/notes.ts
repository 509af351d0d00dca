const en = {};

const fr: typeof en = {};

const fields = {};

export const noteProblems = { en, fr, fields };
