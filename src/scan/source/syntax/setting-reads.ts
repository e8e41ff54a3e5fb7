import type { SyntaxNode } from '../../parsers';
import { ownerText, type Code } from './code';
import type { Call } from './shape';

export interface SettingRead {
  name: string;
  fallback?: SyntaxNode;
}

/** A variable whose name alone says that it holds an address. */
export const ENDPOINT_VARIABLE = /^[A-Z][A-Z\d_]*_(ADDR|ADDRESS|URL|URI|HOST|HOSTNAME|ENDPOINT|DSN|BROKERS?|SERVERS)$/;

const VARIABLE = /^[A-Z][A-Z\d_]*$/;
const KEY = /^[A-Za-z_][\w.:-]*$/;
const ENVIRONMENT = /(\b(env|environ|Env|ENV|getenv\(\))|_ENV|_SERVER)$/;
const PROCESS_ENVIRONMENT = /\b(process|meta|Bun)\.env$/;
const CONFIGURATION = /(config|configuration|configService|conf|cfg|settings|viper|environment|\bSystem)$/i;
const READS_VARIABLE = /^(?!set|put|unset|Set|Unset|With|stub)\w*?(?:env|Env|ENV)(?!elop)|^config$|^get_\w+_from_env/;
const READS_KEY =
  /^(\[\]|fetch|var|var_os|str|int|bool|url|list|setdefault|[gG]et(?:Required)?(Value|String|Int|Property|Section|OrThrow|OrDefault)?)$/;
const READS_CONNECTION = /^Get(Required)?ConnectionString$/;
const FALLBACK_KEY = /^(default|defaultValue|fallback)$/;

/** The setting that an expression reads. `literalOf` evaluates the argument that names it. */
export function settingReadBy(
  code: Code,
  node: SyntaxNode,
  literalOf: (node: SyntaxNode) => string | undefined,
): SettingRead | undefined {
  const shape = code.shapeOf(node);
  if (shape?.is === 'name' && shape.owner) {
    const owner = ownerText(shape);
    const isSetting = VARIABLE.test(shape.name)
      ? ENVIRONMENT.test(owner) || (CONFIGURATION.test(owner) && ENDPOINT_VARIABLE.test(shape.name))
      : PROCESS_ENVIRONMENT.test(owner);
    return isSetting ? { name: shape.name } : undefined;
  }
  const namePattern = shape?.is === 'call' && namesReadBy(shape);
  if (!namePattern) return undefined;
  const args = shape.args();
  for (const [place, arg] of args.slice(0, 2).entries()) {
    const name = literalOf(arg);
    if (!name || !namePattern.test(name)) continue;
    if (READS_CONNECTION.test(shape.name)) return { name: `ConnectionStrings:${name}` };
    return { name, fallback: args.slice(place + 1).find((other) => mayBeFallback(code, other)) };
  }
  return undefined;
}

/** What the name of a setting looks like in this call, if it is one that reads settings. */
function namesReadBy(call: Call): RegExp | undefined {
  if (READS_CONNECTION.test(call.name)) return KEY;
  if (READS_VARIABLE.test(call.name))
    return call.name === 'config' || call.name.toLowerCase() === 'getenv' ? KEY : VARIABLE;
  if (!READS_KEY.test(call.name)) return undefined;
  const owner = ownerText(call);
  return ENVIRONMENT.test(owner) || CONFIGURATION.test(owner) ? KEY : undefined;
}

function mayBeFallback(code: Code, arg: SyntaxNode): boolean {
  const shape = code.shapeOf(arg);
  return shape?.is !== 'binding' || FALLBACK_KEY.test(shape.name);
}
