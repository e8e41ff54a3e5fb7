import type { FileProblem } from '../../model/state';
import { writeStateFile } from '../local-file';
import { STATE_FOLDER, statePath } from '../locations';
import { readText } from '../read-text';
import { damagedName, lastGoodName, STATE_FILES, type StateFile } from './state-files';

/** The damaged files that have a last good version to go back to. */
export function restorableFiles(root: string, problems: readonly FileProblem[]): StateFile[] {
  return Object.values(STATE_FILES).filter(
    (file) =>
      problems.some((problem) => !problem.newer && problem.file === `${STATE_FOLDER}/${file.name}`) &&
      readText(statePath(root, lastGoodName(file))) !== undefined,
  );
}

/** Goes back to the last sound version, and keeps the damaged one. */
export function restoreFile(root: string, file: StateFile): void {
  writeStateFile(root, damagedName(file), readText(statePath(root, file.name)) ?? '', true);
  writeStateFile(root, file.name, readText(statePath(root, lastGoodName(file))) ?? '', true);
}
