type AllOf<Union> = (Union extends unknown ? (each: Union) => void : never) extends (all: infer All) => void
  ? All
  : never;

/** Like a spread, except that a name given twice is an error, where a spread would silently keep the last. */
export function merged<Maps extends object[]>(...maps: Maps): AllOf<Maps[number]> {
  const all: Record<string, unknown> = {};
  for (const [name, value] of maps.flatMap((map) => Object.entries(map))) {
    if (Object.hasOwn(all, name)) throw new Error(`“${name}” is defined twice`);
    all[name] = value;
  }
  return all as AllOf<Maps[number]>;
}
