import type { FileFacts } from '../../model/fact';
import type { SourceFact } from '../../model/source-fact';
import type { Grammar } from '../grammars';
import type { Parsers, SyntaxNode } from '../parsers';
import { csharp } from './languages/csharp';
import { go } from './languages/go';
import { java } from './languages/java';
import { javascript, typescript } from './languages/javascript';
import { kotlin } from './languages/kotlin';
import { php } from './languages/php';
import { python, withoutCommentLines } from './languages/python';
import { ruby } from './languages/ruby';
import { rust, withoutTests } from './languages/rust';
import { scriptOf } from './languages/script-blocks';
import { isGenerated, isMinified } from './machine-made';
import { programReader, type Reader } from './read-program';
import { readPrisma } from './schemas/prisma';
import { readProto } from './schemas/proto';
import { readSqlFile } from './schemas/sql';

const READERS: [extensions: string, Reader][] = [
  ['js jsx mjs cjs', programReader('javascript', javascript)],
  ['ts mts cts', programReader('typescript', typescript)],
  ['tsx', programReader('tsx', typescript)],
  ['vue svelte astro', programReader('typescript', typescript, scriptOf)],
  ['py', programReader('python', python, withoutCommentLines)],
  ['go', programReader('go', go)],
  ['java', programReader('java', java)],
  ['kt', programReader('kotlin', kotlin)],
  ['cs', programReader('c-sharp', csharp)],
  ['rs', programReader('rust', rust, withoutTests)],
  ['rb rake ru', programReader('ruby', ruby)],
  ['php', programReader('php', php)],
  ['proto', schemaReader('proto', readProto)],
  ['prisma', schemaReader('prisma', readPrisma)],
  ['sql', async (_path, text) => ({ facts: readSqlFile(text) })],
];

const readerByExtension = new Map(
  READERS.flatMap(([extensions, reader]) => extensions.split(' ').map((extension) => [`.${extension}`, reader])),
);

function readerOf(path: string): Reader | undefined {
  return readerByExtension.get(path.slice(path.lastIndexOf('.')));
}

export function isSource(path: string): boolean {
  return readerOf(path) !== undefined;
}

export async function readSource(path: string, text: string, parsers: Parsers): Promise<FileFacts> {
  const reader = readerOf(path);
  if (!reader || isGenerated(text)) return { facts: [] };
  if (isMinified(text)) return { facts: [], problem: 'skipped: minified code' };
  return reader(path, text, parsers);
}

function schemaReader(grammar: Grammar, read: (root: SyntaxNode) => SourceFact[]): Reader {
  return async (_path, text, parsers) => ({ facts: await parsers.parse(grammar, text, read) });
}
