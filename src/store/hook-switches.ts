import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import type { Config } from '../model/config';
import { CONFIG_FILE } from './locations';
import { readText } from './read-text';

/** The two settings that a hook needs, read without the schemas, which take longer to load than a hook may run. */
export function readHookSwitches(root: string): Pick<Config, 'background' | 'feedback'> {
  const config = parse(readText(join(root, CONFIG_FILE)) ?? '') as Partial<Config> | null | undefined;
  return { background: config?.background !== false, feedback: config?.feedback !== false };
}
