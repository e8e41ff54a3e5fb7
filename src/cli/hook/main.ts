// The agents' entry: `hook.js <host>`, with the payload on stdin. Whatever happens, it exits 0 and prints only a reply.
import { readSync, writeSync } from 'node:fs';
import { callerOf } from '../../hosts/hosts';
import { readPayload } from '../../hosts/read-payload';
import { codeOf, messageOf, UserError } from '../../model/errors';
import { MODEL_CALL_VARIABLE } from '../../model/own-voice';
import { log } from '../../store/log';
import { feedbackFor } from './feedback';
import { findRoot } from './find-root';
import { queueSignal } from './queue-signal';

const MAX_PAYLOAD_BYTES = 16 * 1024 * 1024;
const [STDIN, STDOUT] = [0, 1];

/** Reads to the end even past the limit, since an agent may take a closed pipe for a failure. */
function readInput(): string {
  const buffer = Buffer.allocUnsafe(MAX_PAYLOAD_BYTES + 1);
  let total = 0;
  for (let length = -1; length !== 0; total += Math.max(length, 0)) {
    try {
      const offset = total % buffer.length;
      length = readSync(STDIN, buffer, offset, buffer.length - offset, null);
    } catch (error) {
      if (codeOf(error) === 'EOF') break;
      if (codeOf(error) !== 'EAGAIN') throw error;
      length = -1;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
    }
  }
  if (total > MAX_PAYLOAD_BYTES) throw new UserError('the payload is larger than 16 MB');
  return buffer.toString('utf8', 0, total).trim();
}

function parsePayload(text: string): object {
  try {
    return JSON.parse(text) as object;
  } catch {
    // The parser's own message would quote the prompt.
    throw new UserError(text ? 'the payload is not valid JSON' : 'the payload is empty');
  }
}

async function run(hostId: string): Promise<void> {
  const input = readInput();
  if (process.env[MODEL_CALL_VARIABLE]) return;
  const payload = parsePayload(input);
  const at = Date.now();
  const signal = readPayload(payload, at);
  const root = signal && findRoot(signal);
  if (!signal || !root) return;
  const host = callerOf(hostId, payload, process.env);
  const files = queueSignal(root, host, signal, at);
  const text = files && (await feedbackFor(root, host, { ...signal, files }));
  if (text) writeSync(STDOUT, JSON.stringify(host.reply(signal, text)));
}

function report(error: unknown): void {
  const root = findRoot({});
  if (root) log(root, `A hook for ${process.argv[2]} did nothing: ${messageOf(error)}`);
}

process.on('uncaughtException', () => process.exit(0));
run(process.argv[2] ?? '').catch(report);
