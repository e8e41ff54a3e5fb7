import type { MessagePort, Worker } from 'node:worker_threads';
import type { ChannelOptions } from 'birpc';

/** Calls across a thread have no time limit: a catch-up takes as long as it takes. */
export function channelTo(port: MessagePort | Worker): ChannelOptions & { timeout: number } {
  return { post: (data) => port.postMessage(data), on: (listener) => port.on('message', listener), timeout: -1 };
}
