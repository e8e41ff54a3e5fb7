import { constants, existsSync, lstatSync, mkdirSync, writeFileSync } from 'node:fs';
import { UserError } from '../model/errors';
import { STATE_FOLDER, statePath } from './locations';

const GITIGNORE = `# Only the intent and the plan belong in git; the rest is local or can be made again.
*
!.gitignore
!intent.json
!plan.json
`;

/** Makes the state folder, with its .gitignore before anything else goes in. */
export function ensureStateFolder(root: string): void {
  // A cloned repository could use a link to aim our writes at another folder.
  if (isLink(statePath(root))) {
    throw new UserError(`${STATE_FOLDER} is a link. Replace it with a real folder.`);
  }
  if (existsSync(statePath(root, '.gitignore'))) return;
  mkdirSync(statePath(root), { recursive: true });
  writeFileSync(statePath(root, '.gitignore'), GITIGNORE);
}

export function isLink(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** Flags that open a file for appending, but never through a link. */
export const APPEND = constants.O_WRONLY | constants.O_CREAT | constants.O_APPEND | (constants.O_NOFOLLOW ?? 0);
