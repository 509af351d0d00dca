import type { Input, Name } from '@main/api';

/** One stored value, such as note 7's text, and the command that sets it. */
export interface Slot<Value> {
  /** The same for every field that shows this value. */
  key: string;
  name: Name;
  input: (value: Value) => object;
  /** Found by its place in a list, which another line may come to hold. */
  byPlace: boolean;
  /** Its refusals would name it by a path that means nothing to the GM. */
  unnamed?: boolean;
}

/** The `field` of a command's input, where `at` is the rest: `slot('note.update', { id }, 'text')`. */
export function slot<Of extends Name, Field extends keyof Input<Of>>(
  name: Of,
  at: Omit<Input<Of>, Field> & object,
  field: Field,
): Slot<Input<Of>[Field]> {
  return {
    key: JSON.stringify([name, Object.entries(at).sort(([a], [b]) => a.localeCompare(b)), field]),
    name,
    input: (value) => ({ ...at, [field]: value }),
    byPlace: 'path' in at && Array.isArray(at.path) && at.path.some((step) => typeof step === 'number'),
  };
}

/** For a field that shows the value in another form than it is stored in. */
export function converted<Shown, Stored>(to: Slot<Stored>, convert: (shown: Shown) => Stored): Slot<Shown> {
  return { ...to, input: (shown) => to.input(convert(shown)) };
}
