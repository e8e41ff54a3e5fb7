import * as z from 'zod';

/** Counters about the conversation. They change on every turn, so they stay out of git. */
export const Memory = z.object({
  version: z.literal(1),
  turn: z.number().int().default(0),
  /** The id of the part that the last turn was about, for the next one's "it". */
  topic: z.string().optional(),
  /** By atom key: how often it was said, and in which turn last. */
  seen: z.record(z.string(), z.object({ n: z.number().int(), turn: z.number().int() })).default({}),
});
export type Memory = z.infer<typeof Memory>;
