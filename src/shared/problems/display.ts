const en = {};

const fr: typeof en = {};

const fields = {};

export const displayProblems = { en, fr, fields };
