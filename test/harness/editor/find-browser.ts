import { existsSync } from 'node:fs';
import { findOnPath, runCommand } from '../processes';
import { SetupError } from '../setup-error';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'microsoft-edge'];

const USUAL_PLACES = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
  'C:\\Program Files (x86)\\Microsoft\\Edge\\Application\\msedge.exe',
];

const HOW_TO_GET_ONE =
  'Install Chromium or Chrome (on Debian: sudo apt-get install chromium), or set SMARTYPANTS_BROWSER to its path.';

function installedBrowser(): string | undefined {
  return [...NAMES.map(findOnPath), ...USUAL_PLACES].find((path) => path && existsSync(path));
}

async function installWithApt(): Promise<string | undefined> {
  const apt = findOnPath('apt-get');
  if (!apt || process.getuid?.() !== 0) return undefined;
  console.log('Installing Chromium…');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await runCommand([apt, 'update', '-qq'], { env });
  await runCommand([apt, 'install', '-qq', '--no-install-recommends', 'chromium', 'fonts-liberation'], { env });
  return installedBrowser();
}

export async function findBrowser(): Promise<string> {
  const browser = process.env.SMARTYPANTS_BROWSER || (installedBrowser() ?? (await installWithApt()));
  if (browser && existsSync(browser)) return browser;
  throw new SetupError(`No browser was found${browser ? ` at ${browser}` : ''}. ${HOW_TO_GET_ONE}`);
}
