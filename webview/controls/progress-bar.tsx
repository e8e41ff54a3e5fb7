import type { VNode } from 'preact';
import type { Activity } from '../../src/model/protocol';

/** The editor's thin bar. It runs to and fro until the amount of work is known. */
export function ProgressBar({ activity: { message, done, total } }: { activity: Activity }): VNode {
  const percent = done !== undefined && total ? Math.round((100 * done) / total) : undefined;
  return (
    <div class="progress-bar" role="progressbar" aria-label={message} aria-valuenow={percent}>
      <div
        class={percent === undefined ? 'endless' : ''}
        style={percent === undefined ? {} : { width: `${percent}%` }}
      />
    </div>
  );
}
