import * as z from 'zod';
import { Evidence } from './place';
import { Rule } from './rule';

/** Goal, constraint, decision, excluded, drift, function, flow, open question. */
export const AtomKind = z.enum(['G', 'N', 'D', 'X', '!', 'F', 'E', 'Q']);
export type AtomKind = z.infer<typeof AtomKind>;

export const Atom = z.object({
  kind: AtomKind,
  subject: z.string().min(1),
  facet: z.string().optional(),
  value: z.string().min(1),
  source: z.enum(['user', 'doc', 'code']),
  /** The one sentence that it came from. */
  quote: z.string(),
  /** The line of the document that it came from. */
  where: Evidence.optional(),
  /** Learned from code, a document or an agent, and not enforced until the user accepts it. */
  proposed: z.boolean().optional(),
  rule: Rule.optional(),
});
export type Atom = z.infer<typeof Atom>;
