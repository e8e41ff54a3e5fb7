import { EMPTY_STATE, type FileProblem, type State } from '../../model/state';
import { STATE_FOLDER, statePath } from '../locations';
import { type Document, parseDocument } from '../parse-document';
import { readText } from '../read-text';
import { lastGoodName, STATE_FILES, STATE_KEYS, type StateFile } from './state-files';

export interface Loaded<T> {
  state: T;
  /** A damaged file is never read as empty: its sound entries stay in force, or else its last good version. */
  problems: FileProblem[];
}

/** Reads the state, or only the named parts of it. */
export function loadState<K extends keyof State = keyof State>(
  root: string,
  keys: readonly K[] = STATE_KEYS as K[],
): Loaded<Pick<State, K>> {
  const problems: FileProblem[] = [];
  const entries = keys.map((key) => {
    const file = STATE_FILES[key];
    const document = readDocument(root, file.name, file);
    problems.push(...document.problems);
    if (document.problems.length === 0) return [key, document.data ?? EMPTY_STATE[key]];
    const lastGood = readDocument(root, lastGoodName(file), file).data;
    return [key, (document.whole ? document.data : undefined) ?? lastGood ?? document.data ?? EMPTY_STATE[key]];
  });
  return { state: Object.fromEntries(entries) as Pick<State, K>, problems };
}

function readDocument(root: string, name: string, { schema }: StateFile): Document<object> & { whole?: boolean } {
  const text = readText(statePath(root, name));
  if (text === undefined) return { data: undefined, problems: [] };
  try {
    // The usual case, a file as we wrote it, needs no positions.
    return { data: schema.parse(JSON.parse(text)), problems: [] };
  } catch {
    return { ...parseDocument(`${STATE_FOLDER}/${name}`, text, schema), whole: text.trimEnd().endsWith('\n}') };
  }
}
