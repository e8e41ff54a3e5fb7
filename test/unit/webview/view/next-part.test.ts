import assert from 'node:assert/strict';
import type { Box } from '../../../../src/diagram/scene';
import { nextPart } from '../../../../webview/view/next-part';

const DIRECTIONS = { left: { x: -1, y: 0 }, right: { x: 1, y: 0 }, up: { x: 0, y: -1 }, down: { x: 0, y: 1 } };
const MAP = ['a.b....', '......c', 'd.e....'];

function check(from: string, direction: keyof typeof DIRECTIONS, expected: string | undefined): void {
  const boxes = MAP.flatMap((row, y) =>
    [...row].map((id, x) => ({ id, x: x * 200, y: y * 140, width: 160, height: 64 }) as Box),
  );
  const parts = boxes.filter(({ id }) => id !== '.');
  assert.equal(
    nextPart(
      parts,
      parts.find(({ id }) => id === from)!,
      DIRECTIONS[direction],
    )?.id,
    expected,
  );
}

describe('moving between parts', () => {
  it('keeps to its row', () => check('a', 'right', 'b'));
  it('does not skip a row whose only box is far to one side', () => check('a', 'down', 'c'));
  it('takes the nearest box of the next row', () => check('c', 'up', 'b'));
  it('stops at the edge', () => check('d', 'left', undefined));
});
