import { wordSet } from '../../text/words';
import type { Call, Shape } from './shape';

const KEEPS_OWNER = wordSet(
  'to_string to_owned into unwrap expect ok clone as_str parse toString ToString to_s freeze presence trim Trim TrimEnd trimIndent trimMargin strip rstrip squish encode split Split',
);
const KEEPS_ARGUMENT = wordSet('String str Number parseInt int Some URL Uri URI URLParameters ofNullable dedent');
const FALLS_BACK = wordSet('unwrap_or unwrap_or_else orElse orElseGet getOrElse ifEmpty ifBlank');
const FORMATS = wordSet('format Format formatted Sprintf sprintf');
const LISTS = wordSet('asList listOf setOf arrayOf singleton singletonList vec');
const FORMAT_HOLDERS = /^([sS]tring|fmt|util|MessageFormat)$/;
const LIST_TYPES = /^(List|Set)$/;

/** Library calls that mean no more than syntax would: `x.trim()` is `x`, and `Sprintf` is a template. */
export function readIdiom(call: Call): Shape {
  const { name, owner } = call;
  if (owner && KEEPS_OWNER.has(name) && !(name === 'parse' && call.args().length))
    return { is: 'wrapper', inner: owner };
  if (KEEPS_ARGUMENT.has(name) && call.args().length === 1) return { is: 'wrapper', inner: call.args()[0] };
  if (owner && FALLS_BACK.has(name)) return { is: 'either', options: [owner, ...call.args()] };
  if (LISTS.has(name) || (name === 'of' && LIST_TYPES.test(owner?.text ?? '')))
    return { is: 'list', items: call.args() };
  if (!FORMATS.has(name)) return call;
  const [template, ...args] = owner && !FORMAT_HOLDERS.test(owner.text) ? [owner, ...call.args()] : call.args();
  return template ? { is: 'format', template, args } : call;
}
