/** The set of a chart's values, and of a Terraform module's variables and locals. Templates read them as `${.a.b}`. */
export const TEMPLATE_VALUES = '.Values';

const WITH_DEFAULT = /\$\{[\w.-]*?(?::-|:=|:(?![?+]))((?:[^{}]|\$\{[^{}]*\})*)\}/g;
const WITH_DASH_DEFAULT = /\$\{[A-Z_\d]+-([^{}]+)\}/g;
const REQUIRED = /\$\{(\w+):?[?+][^{}]*\}/g;
const BARE = /\$\(([\w.]+)\)|\$([A-Za-z_]\w*)/g;
const VARIABLE = /\$\{([\w.-]*)\}/g;
const MOST_ROUNDS = 3;

/** Puts each variable's default in its place, as compose and Spring write them, and spells the others `${NAME}`. */
export function applyDefaults(text: string): string {
  if (!text.includes('$')) return text;
  let result = text.replace(REQUIRED, '${$1}');
  for (let depth = 0; depth < MOST_ROUNDS; depth++) {
    result = result.replace(WITH_DEFAULT, '$1').replace(WITH_DASH_DEFAULT, '$1');
  }
  return result.replace(BARE, '${$1$2}');
}

/** Fills in the variables that `valueOf` knows. */
export function fillVariables(text: string, valueOf: (name: string) => string | undefined): string {
  let result = text;
  for (let depth = 0; depth < MOST_ROUNDS && result.includes('${'); depth++) {
    result = result.replace(VARIABLE, (variable, name: string) => valueOf(name) ?? variable);
  }
  return result;
}

export function variablesIn(text: string): string[] {
  return [...text.matchAll(VARIABLE)].flatMap(([, name]) => name || []);
}

export function withoutVariables(text: string): string {
  return text.replace(VARIABLE, '');
}
