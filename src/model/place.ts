import * as z from 'zod';

const position = z.number().int().min(1);

/** A line that proves a claim. Paths are relative to the project root, with forward slashes. */
export const Evidence = z.object({ file: z.string(), line: position });
export type Evidence = z.infer<typeof Evidence>;

/** Lines and columns start at 1; `endColumn` is just past the last character. */
export const Range = z.object({ line: position, column: position, endLine: position, endColumn: position });
export type Range = z.infer<typeof Range>;
