import { readFileSync } from 'node:fs';
import { codeOf } from '../model/errors';

/** The file's text, in UTF-8 or as its byte order mark says; undefined when there is no such file. */
export function readText(path: string): string | undefined {
  try {
    const bytes = readFileSync(path);
    const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[bytes.toString('hex', 0, 2)] ?? 'utf-8';
    return new TextDecoder(encoding).decode(bytes);
  } catch (error) {
    if (codeOf(error) === 'ENOENT' || codeOf(error) === 'ENOTDIR') return undefined;
    throw error;
  }
}
