import assert from 'node:assert/strict';
import type { Browser } from 'playwright-core';
import type { Picture } from '../../../src/model/protocol';
import { launchBrowser } from '../../harness/ui/launch-browser';
import { picture as shop } from '../../unit/webview/shop';
import { type HostOptions, StandInHost } from './stand-in-host';

/** Gives a suite a way to open the canvas. A test also fails if its page threw or broke the security policy. */
export function useBrowser(): (picture?: Picture, options?: HostOptions) => Promise<StandInHost> {
  let browser: Browser;
  const hosts: StandInHost[] = [];

  before(async () => {
    browser = await launchBrowser();
  });

  afterEach(async () => {
    const errors = hosts.flatMap((host) => host.errors);
    await Promise.all(hosts.splice(0).map(({ page }) => page.close()));
    assert.deepEqual(errors, []);
  });

  after(() => browser?.close());

  return async (picture = shop(), options = {}) => {
    const host = await StandInHost.open(browser, picture, options);
    hosts.push(host);
    return host;
  };
}
