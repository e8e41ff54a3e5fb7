import { basename, join } from 'node:path';
import { setImmediate as nextTick } from 'node:timers/promises';
import { sortBy } from '../../model/collections';
import type { Progress } from '../../model/event';
import type { FileFacts } from '../../model/fact';
import { isWithin, ROOT } from '../../model/paths';
import { extractFacts, isScanned } from '../../scan/extract';
import { createParsers } from '../../scan/parsers';
import { readConfig } from '../../store/config-file';
import { readLocal, writeLocal } from '../../store/local-file';
import { isEnabled } from '../../store/locations';
import { readText } from '../../store/read-text';
import { type ListedFile, listFiles } from '../../workspace/list-files';
import { type Outline, type Survey, surveyOf } from './survey';

export interface Refresh {
  /** Only these files and folders; the first refresh of a project reads all of it regardless. */
  within?: readonly string[];
  signal?: AbortSignal;
  report?(progress: Progress): void;
}

/** The project's code, kept as an index of facts. */
export interface Codebase {
  /** Brings the index up to date with the disk. */
  refresh(options?: Refresh): Promise<Survey>;
  /** The last survey, without a look at the disk if there is one. */
  current(): Promise<Survey>;
  /** The last survey that any process made, without the index. */
  outline(): Promise<Outline>;
  /** The facts of a file as it is on disk, or of this text in its place. None for a file that is not scanned. */
  factsOf(path: string, text?: string): Promise<FileFacts>;
  /** The file as the index saw it, if that was no later than `at`. */
  factsBefore(path: string, at: number): Entry | undefined;
}

type Entry = ListedFile & FileFacts;

const INDEX_CACHE = 'cache/index.json';
const OUTLINE_CACHE = 'cache/outline.json';

export function openCodebase(root: string, distFolder: string): Codebase {
  const parsers = createParsers(join(distFolder, 'grammars'));
  let entries: Map<string, Entry> | undefined;
  let survey: Survey | undefined;

  const list = (within: readonly string[]): ListedFile[] =>
    listFiles(root, { within, exclude: readConfig(root).exclude, wanted: isScanned });
  const extract = (path: string, text = readText(join(root, path)) ?? ''): Promise<FileFacts> =>
    extractFacts(path, text, parsers);

  async function refresh({ within = [ROOT], signal, report }: Refresh = {}): Promise<Survey> {
    const cached = entries ?? readLocal<{ entries: [string, Entry][] }>(root, INDEX_CACHE)?.entries;
    const before = new Map(cached);
    const scope = cached ? within : [ROOT];
    const after = new Map([...before].filter(([path]) => !scope.some((part) => isWithin(path, part))));
    const files = list(scope);
    let changed = false;
    for (const [done, file] of files.entries()) {
      const known = before.get(file.path);
      const isCurrent = known?.size === file.size && known.modified === file.modified;
      after.set(file.path, isCurrent ? known : { ...file, ...(await extract(file.path)) });
      if (isCurrent) continue;
      changed = true;
      report?.({ message: 'Reading files', done, total: files.length });
      await nextTick(undefined, { signal });
    }
    changed ||= after.size !== before.size || !cached;
    entries = new Map(sortBy(after, ([path]) => path));
    if (changed || !survey) survey = surveyOf(entries, basename(root));
    if (changed && isEnabled(root)) {
      writeLocal(root, INDEX_CACHE, { version: 1, entries: [...entries] });
      writeLocal(root, OUTLINE_CACHE, { version: 1, ...survey, index: undefined, usages: undefined });
    }
    return survey;
  }

  const current = async (): Promise<Survey> => survey ?? refresh({ within: [] });
  return {
    refresh,
    current,
    factsBefore: (path, at) => [entries?.get(path)].find((entry) => entry && entry.modified <= at),
    outline: async () => readLocal<Outline>(root, OUTLINE_CACHE) ?? current(),
    factsOf: async (path, text) => (list([path]).length > 0 ? extract(path, text) : { facts: [] }),
  };
}
