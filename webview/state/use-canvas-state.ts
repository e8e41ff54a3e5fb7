import { useEffect, useReducer } from 'preact/hooks';
import type { Surface } from '../../src/model/protocol';
import { listen, post } from '../host';
import { type CanvasState, initialState, reduce } from './canvas-state';
import type { Dispatch } from './dispatch';

/** The state, fed by the host, which in turn is given whatever should outlive this page. */
export function useCanvasState(surface: Surface): [CanvasState, Dispatch] {
  const [state, dispatch] = useReducer(reduce, surface, initialState);

  useEffect(() => {
    const stop = listen(dispatch);
    post({ type: 'ready' });
    return stop;
  }, []);

  useEffect(() => {
    if (state.root) post({ type: 'remember', root: state.root, memory: state.memory });
  }, [state.memory]);

  return [state, dispatch];
}
