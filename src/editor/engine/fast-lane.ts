import { checkFile } from '../../pipeline/drift/fast-lane';
import type { Project } from '../../pipeline/project';
import { post, submit } from '../../pipeline/submit';
import { loadState } from '../../store/state/load-state';
import { watchState } from '../../store/watch-state';
import type { EditorSide, FastLane } from './contract';

export function fastLane(project: Project, editor: EditorSide): FastLane {
  const { root } = project;
  const waiting = new Map<number, AbortController>();
  watchState(root, 'state', () => editor.stateChanged());
  return {
    post: (request) => post(root, request),
    submit(ticket, request) {
      const cancelling = new AbortController();
      waiting.set(ticket, cancelling);
      const outcome = submit(root, request, {
        signal: cancelling.signal,
        localOnly: true,
        onProgress: (progress) => editor.progress(ticket, progress),
      });
      return outcome.finally(() => waiting.delete(ticket));
    },
    cancel: (ticket) => waiting.get(ticket)?.abort(),
    snapshot: () => loadState(root),
    checkFile: (file, text) => checkFile(project, file, text),
  };
}
