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
import { python } from './languages/python';
import { ruby } from './languages/ruby';
import { rust, withoutTests } from './languages/rust';
import { scriptOf } from './languages/script-blocks';
import { addresses } from './recognisers/addresses';
import { readFileRoutes } from './recognisers/file-routes';
import { markers } from './recognisers/markers';
import { models } from './recognisers/models';
import { routes } from './recognisers/routes';
import { rpc } from './recognisers/rpc';
import { settings } from './recognisers/settings';
import { sqlStrings } from './recognisers/sql-strings';
import { tableCalls } from './recognisers/table-calls';
import { topics } from './recognisers/topics';
import { readPrisma } from './schemas/prisma';
import { readProto } from './schemas/proto';
import { readSqlFile } from './schemas/sql';
import { readCode } from './syntax/code';
import type { Dialect } from './syntax/shape';

type Reader = (path: string, text: string, parsers: Parsers) => Promise<SourceFact[]>;

const RECOGNISERS = [settings, addresses, routes, sqlStrings, models, tableCalls, topics, rpc, markers];

const READERS: [extensions: string, Reader][] = [
  ['js jsx mjs cjs', program('javascript', javascript)],
  ['ts mts cts', program('typescript', typescript)],
  ['tsx', program('tsx', typescript)],
  ['vue svelte astro', program('typescript', typescript, scriptOf)],
  ['py', program('python', python)],
  ['go', program('go', go)],
  ['java', program('java', java)],
  ['kt', program('kotlin', kotlin)],
  ['cs', program('c-sharp', csharp)],
  ['rs', program('rust', rust, withoutTests)],
  ['rb rake ru', program('ruby', ruby)],
  ['php', program('php', php)],
  ['proto', schema('proto', readProto)],
  ['prisma', schema('prisma', readPrisma)],
  ['sql', async (_path, text) => readSqlFile(text)],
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
  const facts = (await readerOf(path)?.(path, text, parsers)) ?? [];
  facts.push(...readFileRoutes(path, facts));
  return { facts: facts.sort((a, b) => a.range.line - b.range.line || a.range.column - b.range.column) };
}

function schema(grammar: Grammar, read: (root: SyntaxNode) => SourceFact[]): Reader {
  return (_path, text, parsers) => parsers.parse(grammar, text, read);
}

/** Parsing is the cost of a scan, so a file in which no recogniser sees its cue is parsed only as far as its imports. */
function program(grammar: Grammar, dialect: Dialect, prepare = (text: string) => text): Reader {
  return async (path, source, parsers) => {
    const text = prepare(source);
    const cued = RECOGNISERS.filter(({ cue }) => cue.test(text));
    if (!cued.length && dialect.outlineLength) {
      const head = text.slice(0, dialect.outlineLength(text));
      // An error may mean that the cut fell inside a comment or a string.
      const outline = await parsers.parse(grammar, head, (root) =>
        root.hasError ? undefined : dialect.outline(root, text),
      );
      if (outline) return outline;
    }
    return parsers.parse(grammar, text, (root) => {
      const code = readCode(path, text, root, dialect);
      return [...code.outline, ...cued.flatMap((recogniser) => recogniser.read(code))];
    });
  };
}
