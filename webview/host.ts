import * as z from 'zod';
import { type HostCommand, ToCanvas, type ToHost } from '../src/model/protocol';

const editor = acquireVsCodeApi();

export function post(message: ToHost): void {
  editor.postMessage(message);
}

export function run(command: HostCommand): void {
  post({ type: 'command', command });
}

/** Hands on every valid message from the host, until the returned function is called. */
export function listen(receive: (message: ToCanvas) => void): () => void {
  const onMessage = ({ data }: MessageEvent<unknown>): void => {
    const parsed = ToCanvas.safeParse(data);
    if (parsed.success) receive(parsed.data);
    else console.warn(`Smartypants ignored a message: ${z.prettifyError(parsed.error)}`);
  };
  window.addEventListener('message', onMessage);
  return () => window.removeEventListener('message', onMessage);
}
