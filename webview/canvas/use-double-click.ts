import { useLayoutEffect, useRef } from 'preact/hooks';
import { subjectAt } from './subject-at';

/**
 * Calls back with the part that took the first half of a double click, wherever the second half lands: by then the
 * details may cover the part, or it may have slid out from under them.
 */
export function useDoubleClick(onPart: (id: string) => void): void {
  const latest = useRef(onPart);
  latest.current = onPart;
  useLayoutEffect(() => {
    let firstId: string | undefined;
    const onClick = (event: MouseEvent): void => {
      if (event.detail === 2 && firstId !== undefined) {
        event.preventDefault();
        event.stopPropagation();
        return latest.current(firstId);
      }
      const subject = subjectAt(event);
      firstId = subject?.kind === 'part' ? subject.id : undefined;
    };
    window.addEventListener('click', onClick, { capture: true });
    return () => window.removeEventListener('click', onClick, { capture: true });
  }, []);
}
