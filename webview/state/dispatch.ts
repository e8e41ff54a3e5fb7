import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Action } from './canvas-state';

export type Dispatch = (action: Action) => void;

export const DispatchContext = createContext<Dispatch>(() => undefined);

export function useDispatch(): Dispatch {
  return useContext(DispatchContext);
}
