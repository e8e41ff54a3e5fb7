import type { VNode } from 'preact';
import type { Point } from '../../src/diagram/scene';
import { Icon } from '../controls/icon';
import type { Mark } from '../view/marks';
import { CHANGE_ICONS } from '../view/wording';

interface BadgesProps {
  /** The top right corner of the box. */
  at: Point;
  mark: Mark;
  isBusy?: boolean;
}

const [WIDTH, HEIGHT, OVERHANG] = [112, 20, 8];

/** Says with icons what would otherwise be said by colour alone. */
export function Badges({ at, mark: { driftCount, change }, isBusy }: BadgesProps): VNode | null {
  if (driftCount === 0 && !change && !isBusy) return null;
  return (
    <foreignObject class="badges" x={at.x - WIDTH + OVERHANG} y={at.y - HEIGHT / 2} width={WIDTH} height={HEIGHT}>
      <div aria-hidden="true">
        {isBusy && (
          <span class="badge busy">
            <Icon name="ellipsis" />
          </span>
        )}
        {change && (
          <span class={`badge ${change}`}>
            <Icon name={CHANGE_ICONS[change]} />
          </span>
        )}
        {driftCount > 0 && (
          <span class="badge drift">
            <Icon name="warning" />
            {driftCount}
          </span>
        )}
      </div>
    </foreignObject>
  );
}
