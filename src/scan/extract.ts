import { messageOf } from '../model/errors';
import type { FileFacts } from '../model/fact';
import { isDeployFile, readDeployFile } from './deploy/read-deploy-file';
import { isManifest, readManifest } from './manifests/read-manifest';
import type { Parsers } from './parsers';
import { isQuiet } from './source/quiet-paths';
import { isSource, readSource } from './source/read-source';
import { textProblem } from './unreadable';

const BYTE_ORDER_MARK = /^\uFEFF/;

interface Reader {
  accepts(path: string): boolean;
  read(path: string, text: string, parsers: Parsers): FileFacts | Promise<FileFacts>;
}

/** A file may go to several: an Aspire app host is both a program and a deployment. */
const READERS: Reader[] = [
  { accepts: isSource, read: readSource },
  { accepts: isManifest, read: readManifest },
  { accepts: isDeployFile, read: readDeployFile },
];

export function isScanned(path: string): boolean {
  return READERS.some(({ accepts }) => accepts(path)) && !isQuiet(path);
}

/** Never throws: what could not be read is named in `problem`. */
export async function extractFacts(path: string, text: string, parsers: Parsers): Promise<FileFacts> {
  const refusal = textProblem(text);
  if (refusal) return { facts: [], problem: refusal };
  const results: FileFacts[] = [];
  for (const { read } of READERS.filter(({ accepts }) => accepts(path))) {
    try {
      results.push(await read(path, text.replace(BYTE_ORDER_MARK, ''), parsers));
    } catch (error) {
      results.push({ facts: [], problem: `skipped: ${messageOf(error)}` });
    }
  }
  const problem = results.find((result) => result.problem)?.problem;
  return { facts: results.flatMap(({ facts }) => facts), ...(problem && { problem }) };
}
