const en = {};

const fr: typeof en = {};

const fields = {};

export const fightProblems = { en, fr, fields };
