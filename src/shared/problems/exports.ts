const en = {};

const fr: typeof en = {};

const fields = {};

export const exportProblems = { en, fr, fields };
