export const importLimits = { megabytes: 20, unzippedMegabytes: 200, rows: 20_000, columns: 500 };
