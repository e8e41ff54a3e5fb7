import * as z from 'zod';
import { Config } from '../model/config';
import { Intent } from '../model/intent';
import { Plan } from '../model/plan';

/** For completion in the files that people edit by hand. The build writes each to dist/schemas. */
export const JSON_SCHEMAS = Object.entries({ config: Config, intent: Intent, plan: Plan }).map(([name, schema]) => ({
  name,
  schema: {
    ...z.toJSONSchema(schema, { io: 'input', target: 'draft-7' }),
    allowComments: true,
    allowTrailingCommas: true,
  },
}));
