import type { Locator } from 'playwright-core';

/**
 * Waits until the page has nothing left to do. A message leads to a render, its effects to another, and a change of
 * size to a third. Each waits in one of three queues, so two rounds through them that change nothing mean the end.
 */
export async function settle(body: Locator): Promise<void> {
  await body.evaluate(async (element) => {
    let quietRounds = 0;
    const observer = new MutationObserver(() => (quietRounds = 0));
    observer.observe(element, { subtree: true, childList: true, attributes: true, characterData: true });
    while (quietRounds++ < 2) {
      await new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = resolve;
        port2.postMessage(null);
      });
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => setTimeout(resolve));
    }
    observer.disconnect();
  });
}
