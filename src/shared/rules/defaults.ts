import { z } from 'zod';

/**
 * Gives a stored value, in place, the defaults of the fields that `schema` has gained since. Unlike parsing, it
 * refuses nothing and alters nothing that is there.
 */
export function fillDefaults(schema: z.core.$ZodType, value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  if (schema instanceof z.ZodObject) {
    const fields = value as Record<string, unknown>;
    for (const [key, field] of Object.entries<z.core.$ZodType>(schema.shape)) {
      if (fields[key] !== undefined) fillDefaults(field, fields[key]);
      else if (field instanceof z.ZodDefault) fields[key] = field.parse(undefined);
    }
  } else if (schema instanceof z.ZodArray) {
    if (Array.isArray(value)) for (const item of value) fillDefaults(schema.element, item);
  } else if (schema instanceof z.ZodDefault || schema instanceof z.ZodNullable) {
    fillDefaults(schema.unwrap(), value);
  }
}
