import type { ProviderId } from '../../model/provider-id';
import { redact } from '../../model/redact';
import { complete } from '../../providers/complete';
import { DIRECTORY } from '../../providers/directory';
import { dollarsFor } from '../../providers/prices';
import { type Access, ModelError, NOTHING_SPENT, type Question, type Spent } from '../../providers/provider';
import { log } from '../../store/log';
import { recordCall } from '../../store/models/stats';
import { readUserFile, updateUserFile, type UserFile } from '../../store/models/user-file';
import { availability, downKey, type Setting } from './availability';

const FIRST_REST_MS = 2 * 60_000;
const LONGEST_REST_MS = 30 * 60_000;
const WATCH_INTERVAL_MS = 500;
const LONGEST_REASON = 200;
const WHITE_SPACE = /\s+/g;

/** Asks a provider, if the user's consent and caps allow it, and books the call. It fails with a `ModelError`. */
export async function ask<T>(
  id: ProviderId,
  question: Question<T>,
  setting: Setting,
  cancel: AbortSignal,
  onSent?: () => void,
): Promise<T> {
  cancel.throwIfAborted();
  const model = question.model ?? DIRECTORY[id].defaultModel;
  let access: Access = {};
  // The call is counted before it is made, under the lock, so that parallel ones cannot pass the cap together.
  const { caps, today } = await updateUserFile((user) => {
    const found = availability(id, model, setting, user);
    if ('state' in found) throw new ModelError('refused', found.message);
    access = found;
    return { today: { ...user.today, calls: user.today.calls + 1 } };
  });
  onSent?.();

  const withdrawn = new AbortController();
  const watching = setInterval(() => abortIfWithdrawn(id, setting, withdrawn), WATCH_INTERVAL_MS);
  const signal = AbortSignal.any([cancel, withdrawn.signal]);
  const booking = { root: setting.root, id, model, purpose: question.purpose };
  const call = { ...question, model, access, signal, maxDollars: caps.dollars - today.dollars };
  const { answer, spent } = await complete<T>(id, call)
    .finally(() => clearInterval(watching))
    .catch(async (error: unknown) => {
      const failure = error instanceof ModelError ? error : undefined;
      const reason = withoutSecrets(failure?.message ?? 'it was stopped', access);
      await book(booking, failure?.spent ?? NOTHING_SPENT, { reason, isDown: failure?.kind === 'down' });
      if (!failure || failure.kind === 'refused') throw error;
      throw new ModelError(failure.kind, `${DIRECTORY[id].name} failed: ${reason}.`);
    });
  await book(booking, spent);
  return answer;
}

/** Pause and a revoked consent also end the call that is under way. */
function abortIfWithdrawn(id: ProviderId, setting: Setting, call: AbortController): void {
  try {
    const found = availability(id, undefined, setting, readUserFile());
    if ('state' in found && ['paused', 'no-consent'].includes(found.state))
      call.abort(new ModelError('refused', found.message));
  } catch (error) {
    call.abort(error);
  }
}

/** A server may echo the key that it refused. */
function withoutSecrets(message: string, { key }: Access): string {
  const text = redact(key ? message.replaceAll(key, '[redacted]') : message);
  return text.replace(WHITE_SPACE, ' ').trim().slice(0, LONGEST_REASON);
}

async function book(
  { root, id, model, purpose }: { root: string; id: ProviderId; model?: string; purpose: string },
  spent: Spent,
  failure?: { reason: string; isDown: boolean },
): Promise<void> {
  const { inputTokens, outputTokens } = spent;
  const price = dollarsFor(spent, spent.model ?? model);
  const dollars = price ?? 0;
  const counts = { calls: 1, failed: Number(Boolean(failure)), unpriced: Number(price === undefined) };
  recordCall(root, purpose, downKey(id, spent.model ?? model), { ...counts, dollars, inputTokens, outputTokens });
  if (failure) log(root, `A ${purpose} call to ${id} failed: ${failure.reason}`);
  const key = downKey(id, model);
  await updateUserFile(({ today, down: { [key]: earlier, ...others } }) => ({
    today: { ...today, dollars: today.dollars + dollars },
    down: failure?.isDown ? { ...others, [key]: rest(earlier, failure.reason) } : others,
  }));
}

/** Each failure in a row doubles the rest. Calls that fail side by side count as one. */
function rest(earlier: UserFile['down'][string] | undefined, reason: string): UserFile['down'][string] {
  if (earlier && earlier.until > Date.now()) return earlier;
  const failures = (earlier?.failures ?? 0) + 1;
  return { failures, reason, until: Date.now() + Math.min(LONGEST_REST_MS, FIRST_REST_MS * 2 ** (failures - 1)) };
}
