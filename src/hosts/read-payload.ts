import * as z from 'zod/mini';
import { digest } from '../model/digest';
import { UserError } from '../model/errors';
import { usersOwnWords } from '../model/own-voice';
import type { Moment, Signal } from './signal';

const text = z.catch(z.optional(z.string()), undefined);
const anything = z.optional(z.unknown());

// The agents copy each other's payloads loosely and run each other's hooks, so one reader takes all their spellings.
const Payload = z.object({
  hookeventname: text,
  sessionid: text,
  conversationid: text,
  cwd: text,
  workspaceroot: text,
  workspaceroots: z.catch(z.optional(z.array(z.string())), undefined),
  prompt: text,
  promptid: text,
  turnid: text,
  generationid: text,
  tooluseid: text,
  timestamp: anything,
  toolname: text,
  toolinput: anything,
  toolargs: anything,
  filepath: text,
  reason: text,
  stophookactive: anything,
  loopcount: anything,
});
type Payload = z.infer<typeof Payload>;

const MOMENTS: Record<Moment, string[]> = {
  'session-start': ['sessionstart'],
  prompt: ['userpromptsubmit', 'beforesubmitprompt', 'beforeagent'],
  edit: ['posttooluse', 'aftertool', 'afterfileedit'],
  'turn-end': ['stop', 'afteragent'],
};

const EDIT_TOOL = /write|edit|replace|patch|create|delete/i;
const SHELL_TOOL = /bash|shell|terminal|exec/i;
const PATH_FIELDS = new Set(['filepath', 'path', 'notebookpath', 'targetfile']);
const PATCHED_FILE = /^\*\*\* (?:Add File|Update File|Delete File|Move to): (.+?)\r?$/gm;
/** Without an id or a time of its own, the same event within this long is a second delivery. */
const SAME_EVENT_MS = 2000;

/** The hook call in our terms; undefined for one that says nothing about the design. */
export function readPayload(raw: unknown, now: number): Signal | undefined {
  if (!isRecord(raw)) throw new UserError('the payload is not a JSON object');
  const payload = Payload.parse(withPlainKeys(raw));
  const eventName = String(raw.hook_event_name ?? payload.hookeventname ?? (payload.toolname ? 'PostToolUse' : ''));
  const moment = (Object.keys(MOMENTS) as Moment[]).find((name) => MOMENTS[name].includes(plain(eventName)));
  if (!moment) throw new UserError(`the event "${eventName.slice(0, 40)}" is not one that Smartypants listens to`);

  const words = moment === 'prompt' ? usersOwnWords(payload.prompt ?? '') : '';
  const files = moment === 'edit' ? editedFiles(payload) : [];
  if ((moment === 'prompt' && !words) || !files || payload.reason === 'shutdown') return undefined;

  const conversation = digest(payload.conversationid ?? payload.sessionid ?? '');
  const resumed = Boolean(payload.stophookactive || payload.loopcount);
  const turn = moment === 'edit' ? undefined : (payload.promptid ?? payload.turnid ?? payload.generationid);
  const occasion = payload.tooluseid ?? turn ?? payload.timestamp ?? Math.floor(now / SAME_EVENT_MS);
  const content = moment === 'edit' ? JSON.stringify(payload.toolinput ?? payload.toolargs ?? raw.edits ?? '') : words;
  const id = digest(conversation, moment, String(occasion), String(resumed), content, ...files);
  const workspace = payload.workspaceroot ?? payload.workspaceroots?.[0];
  return { moment, eventName, id, conversation, workspace, cwd: payload.cwd, text: words, files, resumed };
}

/** Undefined for a tool that changes no file. */
function editedFiles({ toolname, toolinput, toolargs, filepath }: Payload): string[] | undefined {
  if (toolname === undefined) return filepath ? [filepath] : undefined;
  if (!EDIT_TOOL.test(toolname) && !SHELL_TOOL.test(toolname)) return undefined;
  const files = [...new Set(pathsIn(toolinput ?? toolargs))];
  return files.length > 0 || SHELL_TOOL.test(toolname) || typeof (toolinput ?? toolargs) === 'string'
    ? files
    : undefined;
}

function pathsIn(value: unknown, field = '', depth = 0): string[] {
  if (typeof value === 'string') {
    if (PATH_FIELDS.has(plain(field))) return [value];
    return value.includes('*** Begin Patch') ? [...value.matchAll(PATCHED_FILE)].flatMap(([, file]) => file ?? []) : [];
  }
  const inner = value && typeof value === 'object' && depth < 3 ? Object.entries(value) : [];
  return inner.flatMap(([name, item]) => pathsIn(item, name, depth + 1));
}

function plain(name: string): string {
  return name.replaceAll('_', '').toLowerCase();
}

function withPlainKeys(record: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(Object.entries(record).map(([name, value]) => [plain(name), value]));
}

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
