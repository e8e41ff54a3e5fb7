import { messageOf } from '../../model/errors';
import type { ProviderId } from '../../model/provider-id';
import { DIRECTORY } from '../../providers/directory';
import { readConfig } from '../../store/config-file';
import { readStats } from '../../store/models/stats';
import { DEFAULT_CAPS, readUserFile } from '../../store/models/user-file';
import { availability, builderOf, type Obstacle, providersOf, type Setting } from './availability';

export interface ModelStatus {
  state: 'ready' | 'local' | Obstacle['state'];
  /** The provider that the config asks for, whether or not it can be called. */
  provider?: ProviderId;
  /** One sentence: who is in use, or why nobody is. */
  message: string;
  paused: boolean;
  /** Over all of the user's projects, as the caps are. */
  today: { calls: number; dollars: number };
  caps: { calls: number; dollars: number };
  /** Changed files that a model was meant to review and has not. */
  notChecked: string[];
}

/** Reads three small files and looks along the PATH. It starts nothing, sends nothing and never throws. */
export function modelStatus(root: string, where: Omit<Setting, 'root'>): ModelStatus {
  try {
    const [config, user] = [readConfig(root), readUserFile()];
    const { paused, today, caps } = user;
    const [provider] = providersOf(config);
    if (!provider)
      return {
        state: 'local',
        message: 'No model is used: the flavor is "local".',
        paused,
        today,
        caps,
        notChecked: [],
      };
    const builds = provider === builderOf(config);
    const found = availability(provider, builds ? config.model : config.deciderModel, { ...where, root }, user);
    const message = `${DIRECTORY[provider].name} ${builds ? 'is in use' : 'sorts the turns; the drawing is local'}.`;
    const standing = 'state' in found ? found : { state: 'ready' as const, message };
    return { ...standing, provider, paused, today, caps, notChecked: readStats(root).notChecked };
  } catch (error) {
    const nothing = { paused: false, today: { calls: 0, dollars: 0 }, caps: DEFAULT_CAPS, notChecked: [] };
    return { state: 'missing', message: messageOf(error), ...nothing };
  }
}
