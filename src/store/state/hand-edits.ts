import { statePath } from '../locations';
import { readText } from '../read-text';
import { STATE_FILES } from './state-files';

/** Differs whenever one of the files that people edit does. */
export function handEditStamp(root: string): string {
  const precious = Object.values(STATE_FILES).filter((file) => file.precious);
  return JSON.stringify(precious.map(({ name }) => readText(statePath(root, name))));
}
