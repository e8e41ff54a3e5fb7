import type { Change } from './change';
import { titleOf } from './sketches';

const LEAD_IN =
  /^(?:(?:ok|so|hi|hey|please|can you|help me|let'?s|(?:i|we)(?:'d| would)? (?:want|need|like|plan)(?: to)?|(?:i'?m|i am|we'?re|we are)(?: going to)?|this is|it'?s|idea:?)[ ,]+)*(?:(?:build|mak|creat|design|writ|start|work)(?:e|ing)?(?: me| us| on)? )?(?:an? |the |my |our )?/i;
const NAME_END = /[,.:;!?(]| (?:for|that|which|where|with|to|so|like|called|named|using|in|on|-)(?: |$)/i;
const CALLED = /\b(?:called|named) ["“]?([\p{L}\p{N}-]+(?: \p{Lu}[\p{L}\p{N}-]*)*)/u;
const NOT_AN_IDEA = /^(?:add|put|use|connect|remove|replace|there|the)\b/i;
const MAX_NAME_WORDS = 5;

/** "I want to build a habit tracker for runners" names the product. */
export function readProductIdea(sentence: string): (Change & { kind: 'product'; noun: string }) | undefined {
  const noun = sentence.replace(LEAD_IN, '').split(NAME_END)[0]?.trim() ?? '';
  const name = CALLED.exec(sentence)?.[1] ?? noun;
  if (!name || NOT_AN_IDEA.test(sentence) || name.split(' ').length > MAX_NAME_WORDS) return undefined;
  return { kind: 'product', name: titleOf(name), idea: sentence, noun };
}
