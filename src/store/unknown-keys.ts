import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { Config } from '../model/config';
import { CONFIG_FILE } from './locations';
import { readText } from './read-text';

/** The config's keys that mean nothing to this release. They are no error, since a later one may know them. */
export function unknownConfigKeys(root: string): string[] {
  const written = parse(readText(join(root, CONFIG_FILE)) ?? '') as object | undefined;
  return Object.keys(written ?? {}).filter((key) => key !== '$schema' && !Object.hasOwn(Config.shape, key));
}
