import { arrowPath } from '../../src/diagram/drawing/arrow-path';
import { grown } from '../../src/diagram/geometry';
import type { Arrow, Role } from '../../src/diagram/scene';
import { classes } from '../view/classes';
import { mainFlowId } from '../view/drawn';
import type { Mark } from '../view/marks';
import { memo } from './memo';
import { TextLines } from './text-lines';

interface ArrowProps {
  arrow: Arrow;
  mark: Mark;
  /** The role whose colour it takes. */
  tint?: Role;
  isLit: boolean;
  isSelected: boolean;
}

function attributesOf(name: string, { arrow, mark, tint, isLit, isSelected }: ArrowProps): Record<string, unknown> {
  const { kind, origin, retiring } = arrow;
  return {
    class: classes(name, kind, origin, { retiring, [`tinted role-${tint}`]: !!tint, lit: isLit, selected: isSelected }),
    'data-drift': mark.driftCount || undefined,
    'data-change': mark.change,
  };
}

export const ArrowLine = memo((props: ArrowProps & { description: string }) => {
  const { arrow, mark, isSelected, description } = props;
  const { shaft, head } = arrowPath(arrow.points);
  const isRemoved = mark.change === 'removed';
  return (
    <g
      {...attributesOf('arrow', props)}
      data-connection={isRemoved ? undefined : mainFlowId(arrow)}
      data-removed={isRemoved ? mainFlowId(arrow) : undefined}
      role={isRemoved ? 'img' : 'button'}
      aria-label={description}
      aria-pressed={isRemoved ? undefined : isSelected}
    >
      <title>{description}</title>
      <path class="reach" d={shaft} />
      <path class="shaft" d={shaft} />
      <path class="head" d={head} />
    </g>
  );
});

/** Drawn apart from its arrow, above every line and box. */
export const ArrowLabel = memo((props: ArrowProps) => {
  const { label } = props.arrow;
  if (!label || (label.crowded && !props.isLit)) return null;
  return (
    <g
      {...attributesOf('label', props)}
      data-label={props.mark.change === 'removed' ? undefined : mainFlowId(props.arrow)}
    >
      <rect {...grown(label, -2)} rx={4} />
      <TextLines lines={[label.line]} />
    </g>
  );
});
