import type { DeployFact } from '../../../model/deploy-fact';
import { cleanAddress } from '../address';
import { linesOf } from '../syntax/lines';

const PROXY_SECTION = /\b(?:proxy|rewrites|devProxy)\b/i;
const TARGET = /(?:\b(?:target|destination|proxy)["']?|["']\/[^"']*["'])\s*:[^"'`]*["'`]((?:https?|wss?):\/\/[^"'`]+)/;
const PATH = /["'`]\^?(\/[\w/-]*)/;

/** The proxy table of a front end's development server: Vite, webpack, Angular, Next and the like. */
export function readDevServer(text: string, path: string): DeployFact[] {
  let inSection = PROXY_SECTION.test(path);
  let route: string | undefined;
  return linesOf(text).flatMap(({ text: line, range }) => {
    if (line.startsWith('//') || line.startsWith('*')) return [];
    inSection ||= PROXY_SECTION.test(line);
    if (!inSection) return [];
    route = PATH.exec(line)?.[1] ?? route;
    const target = cleanAddress(TARGET.exec(line)?.[1] ?? '');
    return target ? [{ kind: 'forward', proxy: 'dev-server', target, path: route, range }] : [];
  });
}
