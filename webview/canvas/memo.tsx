import type { FunctionComponent } from 'preact';
import { useMemo } from 'preact/hooks';

/** Skips a render whose props are all the same. A hover changes a few of what may be thousands of boxes and arrows. */
export function memo<Props extends object>(Component: FunctionComponent<Props>): FunctionComponent<Props> {
  return (props) => useMemo(() => <Component {...props} />, Object.values(props));
}
