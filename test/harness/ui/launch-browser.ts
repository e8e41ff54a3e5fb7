import { chromium, type Browser } from 'playwright-core';
import { givenTools } from '../editor/tools';

const FLAGS = [
  ...['--disable-gpu', '--disable-quic', '--no-first-run'],
  ...['--disable-background-networking', '--disable-component-update', '--disable-sync'],
];

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: givenTools().browser, args: FLAGS });
}
