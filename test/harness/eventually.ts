import { setTimeout as sleep } from 'node:timers/promises';

const PATIENCE = 45_000;

/** Repeats an assertion until it holds. If it never does, its last failure is the error. */
export async function eventually<T>(assertion: () => T | Promise<T>, patience = PATIENCE): Promise<T> {
  const deadline = Date.now() + patience;
  for (;;) {
    try {
      return await assertion();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await sleep(100);
    }
  }
}
