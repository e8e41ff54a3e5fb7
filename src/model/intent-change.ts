import * as z from 'zod';
import { Atom } from './atom';

/** A direct edit of the intent, from the Intent view, a quick fix or an agent's proposal. */
export const IntentChange = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('propose'), atoms: z.array(Atom) }),
  z.object({ kind: z.literal('accept'), key: z.string() }),
  z.object({ kind: z.literal('forget'), key: z.string() }),
]);
export type IntentChange = z.infer<typeof IntentChange>;
