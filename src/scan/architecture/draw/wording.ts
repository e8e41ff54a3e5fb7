import { techById, techForSpoken } from '../../../catalog/lookup';
import { unique } from '../../../model/collections';
import { count, squash } from '../../../model/text';
import { keyWords } from '../../deploy/config-keys';
import { dutyRow } from '../parts/duties';
import type { Part } from '../project-map';
import { usagesOfKind, type Box } from './box';

const SPELLINGS = new Map(
  'API APIs JS UI DB CLI SDK BFF HTTP gRPC GraphQL MCP AI GenAI ML MQ EF SaaS LLM PDF SMS SSO CMS CRM OAuth iOS OTel ETL'
    .split(' ')
    .map((word) => [word.toLowerCase(), word]),
);
const GLUED_SUFFIX =
  /^(.{2,}?)(service|server|generator|client|catalog|processor|provider|collector|assistant|bus|writer|reader|history|broker|gateway|api|db)$/;
const WHOLE_WORDS = new Set(['microservice', 'observer', 'webserver']);

function splitGlued(word: string): string[] {
  const [, head, suffix] = (!WHOLE_WORDS.has(word) && GLUED_SUFFIX.exec(word)) || [];
  return head && suffix ? [...splitGlued(head), suffix] : [word];
}

function spell(word: string): string {
  const tech = techForSpoken(word);
  if (tech && squash(tech.name) === word) return tech.name;
  return SPELLINGS.get(word) ?? word.charAt(0).toUpperCase() + word.slice(1);
}

const WORD_BREAK = /[^\p{L}\p{N}]+|(?<=[a-z]{2})(?=[A-Z])/u;
const INNER_CAPITAL = /.[A-Z]/;
const SOURCE_PREFIX = /^src[-_]/;

/** "Cart Service" for `cartservice`, `cart_service` and `CartService`. */
export function titleOf(name: string): string {
  const words = name.replace(SOURCE_PREFIX, '').split(WORD_BREAK).filter(Boolean);
  return (
    words.flatMap((word) => (INNER_CAPITAL.test(word) ? word : splitGlued(word.toLowerCase()).map(spell))).join(' ') ||
    name
  );
}

const GENERIC_NAMES = new Set(['db', 'database', 'cache', 'queue', 'broker', 'mq', 'proxy', 'search', 'storage']);

export function nameOf({ id, names, tech: techId, role }: Part): string {
  const tech = techById(techId ?? '');
  if (tech && (GENERIC_NAMES.has(id) || id === tech.id || techForSpoken(id) === tech)) return tech.name;
  if (role === 'third-party' && !tech) return names[0] ?? id;
  // Of the spellings of one name, the one with most word breaks reads best.
  const spellings = names.filter((name) => squash(name) === squash(names[0] ?? id));
  return titleOf(spellings.sort((a, b) => keyWords(b).length - keyWords(a).length)[0] ?? id);
}

/** A few facts that tell it apart: "C#, gRPC, 3 methods". */
export function blurbOf(box: Box, methods: number): string | undefined {
  const { part, framework } = box;
  const tech = techById(part.tech ?? '');
  if (tech) return nameOf(part).includes(tech.name) ? tech.label : `${tech.name}, ${lowerFirst(tech.label)}`;
  const label = dutyRow(part.duty)?.label;
  const duty = label && squash(label) !== squash(part.id) ? label : undefined;
  if (!part.code)
    return (
      duty ?? (part.role === 'third-party' ? 'Third-party API' : part.deployed?.image?.split('/').slice(-2).join('/'))
    );
  const language = techById(part.code.language ?? '')?.name;
  const stack = part.code.serves.length > 0 ? 'gRPC' : framework?.name;
  const facts = [language, stack, duty ? lowerFirst(duty) : sizeOf(box, methods)];
  return facts.filter(Boolean).join(', ') || undefined;
}

const ACRONYM_START = /^\w[A-Z\d]/;

function lowerFirst(text: string): string {
  return ACRONYM_START.test(text) ? text : text.charAt(0).toLowerCase() + text.slice(1);
}

function sizeOf({ part, routes, usages }: Box, methods: number): string | undefined {
  if (part.role === 'shared') return undefined;
  if (methods > 0) return count(methods, 'method');
  const paths = unique(routes.map(({ method, path }) => `${method} ${path}`));
  if (paths.length > 0) return count(paths.length, 'route');
  if (part.code?.kind === 'cli' && !part.deployed) return 'command line';
  if (part.code?.kind === 'library' && !part.deployed) return 'library';
  return usagesOfKind(usages, 'topic').some(({ role }) => role === 'consume') ? 'consumes messages' : undefined;
}
