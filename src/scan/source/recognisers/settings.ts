import type { SourceFact } from '../../../model/source-fact';
import { childrenOf, fieldOf, rangeOf, type SyntaxNode } from '../../parsers';
import { argumentAt } from '../syntax/arguments';
import { contains, declarationAround, typesOf, type Code } from '../syntax/code';
import { contextOf, stringsMatching } from '../syntax/context';
import { bare } from '../syntax/readers';
import { ENDPOINT_VARIABLE } from '../syntax/setting-reads';
import { literalOf, settingOf, templateOf } from '../syntax/values';
import { withoutSecrets } from './address-forms';
import type { Recogniser } from './recogniser';

const SETTING_MEMBER = /(?:env|settings|config\w{0,40}|conf|cfg)\??\.(?=\w)/gi;
const WHOLE_ENVIRONMENT = /^(process|import\.meta|Bun)\.env$/;
const PLACEHOLDER = /\$\{([\w.-]+)(?::([^{}]*))?\}/g;
const STRUCT_TAG = /\b(?:env|envconfig):"([A-Z][A-Z\d_]+)/;
const STRUCT_TAG_DEFAULT = /\b(?:envDefault|env-default|default):"([^"]*)"/;
const QUOTED_VARIABLE = /^["'][A-Z][A-Z\d_]+["']$/;
const SERVICE_CONSTANT = /\.([A-Z][A-Z\d_]{0,60}_SERVICE(?:_[A-Z]+)?_(?:ADDR|UR[LI]|HOST))\b/g;
const SPRING_PLACEHOLDER_START = /\$\{/;
const SETTINGS_CLASS = /\bBaseSettings\b/;
const DEFAULT_OPTION = /^default$/;
const SECRET_NAME = /secret|passw|token|credential|private|api[_.-]?key|_key$/i;

export const settings: Recogniser = {
  scriptCues: [
    /\benv\??[.[]|\.env\b/,
    /[eE]nv\w{0,40}\(\s*['"`][A-Z]/,
    /_(?:ADDR|UR[LI]|HOST|ENDPOINT|DSN|BROKER|SERVERS)/,
    /(?:[cC]onfig\w{0,40}|[sS]ettings)\.get\w{0,40}(?:<.{1,80}>)?\(['"]/,
  ],
  read: (code) => [
    ...[...code.calls().map(({ node }) => node), ...settingMembers(code)].flatMap((node) => readExpression(code, node)),
    ...readDestructuring(code),
    ...readPlaceholders(code),
    ...readStructTags(code),
    ...readSettingsClasses(code),
    ...readNamedEndpoints(code),
    ...readServiceConstants(code),
  ],
};

function setting(name: string, fallback: string | undefined, node: SyntaxNode): SourceFact {
  const isKept = fallback && !SECRET_NAME.test(name);
  return { kind: 'setting', name, ...(isKept && { fallback: withoutSecrets(fallback) }), range: rangeOf(node) };
}

/** Member expressions are too many to visit, so the text says where to look. */
function settingMembers(code: Code): SyntaxNode[] {
  return [...code.text.matchAll(SETTING_MEMBER)].flatMap(({ 0: owner, index }) => {
    const member = code.root.descendantForIndex(index + owner.length - 1, index + owner.length + 1);
    return member && code.shapeOf(member)?.is === 'name' ? [member] : [];
  });
}

function readExpression(code: Code, node: SyntaxNode): SourceFact[] {
  const read = settingOf(code, node);
  if (!read) return [];
  const { options, expression } = contextOf(code, node);
  const standIn = expression === node ? options.findLast((option) => !contains(option, node)) : undefined;
  const fallback = read.fallback ?? standIn;
  return [setting(read.name, literalOf(code, fallback) ?? templateOf(code, fallback), node)];
}

function readDestructuring(code: Code): SourceFact[] {
  if (code.language !== 'javascript' && code.language !== 'typescript') return [];
  const patterns = code.bindings().filter(({ value }) => value && WHOLE_ENVIRONMENT.test(value.text));
  return patterns
    .flatMap(({ node }) => childrenOf(fieldOf(node, 'name')))
    .filter((item) => item.type !== 'rest_pattern')
    .map((item) => {
      const fallback = fieldOf(fieldOf(item, 'value') ?? item, 'right');
      return setting((item.firstNamedChild ?? item).text, literalOf(code, fallback), item);
    });
}

/** Spring's `${key:default}`, in `@Value` or any other annotation. */
function readPlaceholders(code: Code): SourceFact[] {
  if (code.language !== 'java' && code.language !== 'kotlin') return [];
  return stringsMatching(code, SPRING_PLACEHOLDER_START)
    .filter((node) => contextOf(code, node).call?.annotation)
    .flatMap((node) =>
      [...node.text.matchAll(PLACEHOLDER)].map(([, name = '', fallback]) => setting(name, fallback, node)),
    );
}

function readStructTags(code: Code): SourceFact[] {
  return (code.language === 'go' ? stringsMatching(code, STRUCT_TAG) : []).map((tag) =>
    setting(STRUCT_TAG.exec(tag.text)?.[1] ?? '', STRUCT_TAG_DEFAULT.exec(tag.text)?.[1], tag),
  );
}

/** Each field of a pydantic settings class reads the variable of its name. */
function readSettingsClasses(code: Code): SourceFact[] {
  const classes = SETTINGS_CLASS.test(code.text) ? typesOf(code).filter(({ bases }) => SETTINGS_CLASS.test(bases)) : [];
  return classes.flatMap((type) =>
    code
      .bindings()
      .filter(({ node }) => fieldOf(node, 'type') && declarationAround(code, node) === type)
      .map(({ name, value, node }) => {
        const field = value && code.shapeOf(value);
        const fallback =
          field?.is === 'call' ? (argumentAt(code, field, DEFAULT_OPTION) ?? argumentAt(code, field, 0)) : value;
        return setting(name.toUpperCase(), literalOf(code, fallback), node);
      }),
  );
}

/** A name such as `"CART_ADDR"` handed to a helper of the project's own, or read inside a macro. */
function readNamedEndpoints(code: Code): SourceFact[] {
  const names = stringsMatching(code, QUOTED_VARIABLE).filter((node) => ENDPOINT_VARIABLE.test(bare(node.text)));
  return names.flatMap((node) => {
    const { call, isTalk, names: keys, expression } = contextOf(code, node);
    if (isTalk || keys.length > (call ? 0 : 1) || (call ? settingOf(code, call.node) : expression === node)) return [];
    const fallback = call?.args().find((arg) => arg.startIndex >= node.endIndex);
    return [setting(bare(node.text), literalOf(code, fallback), node)];
  });
}

/** `Hosts.CART_SERVICE_URL`: a constant of another file, whose name says where it leads. */
function readServiceConstants(code: Code): SourceFact[] {
  return [...code.text.matchAll(SERVICE_CONSTANT)].flatMap(({ 0: whole, 1: name = '', index }) => {
    const member = code.root.descendantForIndex(index, index + whole.length);
    const isForeign = member && code.shapeOf(member)?.is === 'name' && code.bindingsNamed(name).length === 0;
    return isForeign && !settingOf(code, member) ? [setting(name, undefined, member)] : [];
  });
}
