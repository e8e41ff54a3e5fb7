import * as z from 'zod';
import { ask } from '../../ask';
import { formatOutcome } from '../../output';
import { defineTool } from '../tool';

export const goDeeper = defineTool({
  name: 'go_deeper',
  description: 'Opens a component of the diagram into its modules, or a module into notes that cite files.',
  input: { part: z.string().min(1).describe('Its id or name') },
  writes: true,
  answer: async (project, { part }, cancel) =>
    formatOutcome(await ask(project, { kind: 'deepen', target: part }, cancel)),
});
