import { setTimeout as sleep } from 'node:timers/promises';
import { serveCommand, startServer, windowUrl } from '../editor/code-server';
import type { CodeServer } from '../editor/editor';
import { givenTools } from '../editor/tools';
import { launchBrowser } from '../ui/launch-browser';

const TIMEOUT = 600_000;

/** The workbench's own log lines, as opposed to what the tests and the extension print. */
const WORKBENCH_CHATTER =
  /^(\[[\w -]+\]|%c)|additional builtin extensions|No search provider registered|Creating a socket|web worker extension host|connection token|grace time|Creation of workbench contribution/;

/**
 * Takes the place of the desktop executable for @vscode/test-electron, with code-server and a headless browser.
 * The workbench reports success when the extension host dies, so the exit code proves little: see tally.ts.
 */
export async function run(args: string[]): Promise<number> {
  const opened = args.find((arg) => !arg.startsWith('-'));
  const flag = (name: string): string => args.find((arg) => arg.startsWith(`--${name}=`))!.slice(name.length + 3);
  const command = serveCommand(givenTools().editor as CodeServer, flag('user-data-dir'));
  const [server, browser] = await Promise.all([startServer(command), launchBrowser()]);
  const page = await browser.newPage();
  let finish: (code: number) => void;
  const finished = new Promise<number>((resolve) => (finish = resolve));
  page.once('crash', () => finish(1));
  await page.exposeFunction('codeAutomationExit', (code: number) => finish(code));
  await page.exposeFunction('codeAutomationLog', (_level: string, words: unknown[]) => {
    if (!WORKBENCH_CHATTER.test(words.join(' '))) console.log(words.join(' '));
  });
  const paths = Object.fromEntries(['extensionDevelopmentPath', 'extensionTestsPath'].map((key) => [key, flag(key)]));
  await page.goto(windowUrl(server.address, opened, paths), { waitUntil: 'commit' });
  const code = await Promise.race([finished, sleep(TIMEOUT, undefined, { ref: false })]);
  if (code === undefined) console.error('The extension host did not finish in ten minutes.');
  await browser.close().finally(server.stop);
  return code ?? 1;
}
