import { UserError } from '../model/errors';
import { claude } from './agents/claude';
import { codex } from './agents/codex';
import { copilot } from './agents/copilot';
import { cursor } from './agents/cursor';
import { gemini } from './agents/gemini';
import { grok } from './agents/grok';
import { muse } from './agents/muse';
import { pi } from './agents/pi';
import type { Host } from './host';

export const HOSTS: readonly Host[] = [claude, codex, pi, muse, grok, cursor, copilot, gemini];

/** Other agents run the hooks in these agents' settings too. */
const BORROWED = [claude, cursor];

export function hostById(id: string): Host {
  const host = HOSTS.find((candidate) => candidate.id === id);
  if (!host) throw new UserError(`"${id}" is not an agent. Choose from: ${HOSTS.map((it) => it.id).join(', ')}.`);
  return host;
}

/** Who is really calling the hook that was installed for `id`. */
export function callerOf(id: string, payload: object, env: NodeJS.ProcessEnv): Host {
  const named = hostById(id);
  return (BORROWED.includes(named) ? HOSTS.find((host) => host.isCaller?.(payload, env)) : undefined) ?? named;
}
