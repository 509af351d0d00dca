import type { z } from 'zod';
import { isProblemCode, Refusal, type Problem } from '@shared/problems';

function causeOf(issue: z.core.$ZodIssue): Problem {
  if (isProblemCode(issue.message)) return { code: issue.message };
  switch (issue.code) {
    case 'invalid_type':
      if (issue.input === undefined || issue.input === null) return { code: 'input.required' };
      return { code: ['int', 'number'].includes(issue.expected) ? 'input.wholeNumber' : 'input.invalid' };
    case 'too_small': {
      if (issue.origin === 'string') return { code: 'input.required' };
      const limit = Number(issue.minimum) + (issue.inclusive ? 0 : 1);
      return { code: issue.origin === 'array' ? 'input.tooFew' : 'input.tooSmall', details: { limit } };
    }
    case 'too_big': {
      const code =
        issue.origin === 'string'
          ? 'input.tooLong'
          : issue.origin === 'array'
            ? 'input.tooMany'
            : 'input.tooBig';
      return { code, details: { limit: Number(issue.maximum) } };
    }
    case 'invalid_value':
      return { code: 'input.choice', details: { choices: issue.values.map(String).join(', ') } };
    case 'invalid_format':
      return { code: issue.format === 'date' ? 'input.day' : 'input.invalid' };
    default:
      return { code: 'input.invalid' };
  }
}

/** Refuses bad input, naming the first field at fault and the cause. */
export function validate<Schema extends z.ZodType>(schema: Schema, input: unknown): z.output<Schema> {
  const result = schema.safeParse(input, { reportInput: true });
  if (result.success) return result.data;
  const [issue] = result.error.issues;
  throw new Refusal(issue ? { ...causeOf(issue), field: issue.path.join('.') } : { code: 'input.invalid' });
}
