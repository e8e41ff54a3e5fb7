import assert from 'node:assert/strict';
import type { Box } from '../../../../src/diagram/scene';
import { farName } from '../../../../webview/view/far-name';

function check(name: string, expected: [size: number, ...lines: string[]] | undefined): void {
  const lines = farName({ name, role: 'service', x: 0, y: 0, width: 160, height: 64 } as Box);
  assert.deepEqual(lines && [lines[0]!.size, ...lines.map(({ text }) => text)], expected);
}

describe('a name seen from afar', () => {
  it('is enlarged', () => check('Cart', [19, 'Cart']));
  it('wraps between words', () => check('Order History Store', [19, 'Order History', 'Store']));
  it('wraps at a hyphen', () => check('order-history-store', [19, 'order-history-', 'store']));
  it('stays smaller rather than break a word', () => check('Personalisations', [16, 'Personalisations']));
  it('is left as it is when it would be cut', () => check('word '.repeat(40), undefined));
  it('is left as it is when blank', () => check(' ', undefined));
});
