import { homedir } from 'node:os';
import { join } from 'node:path';

/** Under the home folder and named by no variable, because some agents clear the environment of their hooks. */
export const USER_FOLDER = '.config/smartypants';

export function userPath(...names: string[]): string {
  return join(homedir(), USER_FOLDER, ...names);
}
