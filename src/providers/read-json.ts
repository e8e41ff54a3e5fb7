import type * as z from 'zod';

const REASONING = /^\s*<think>[\s\S]*?<\/think>/;

export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** The object in a model's text, which may come with a code fence, a remark or its reasoning around it. */
export function objectIn(text: string): unknown {
  const rest = text.replace(REASONING, '');
  return parseJson(rest.slice(rest.indexOf('{'), rest.lastIndexOf('}') + 1));
}

/** The lines of a program's output that have this shape. */
export function jsonLines<T>(output: string, shape: z.ZodType<T>): T[] {
  return output.split('\n').flatMap((line) => shape.safeParse(parseJson(line)).data ?? []);
}
