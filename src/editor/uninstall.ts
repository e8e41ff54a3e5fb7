// The editor runs this once the extension has been removed.
import { silenceHooks } from '../pipeline/agents/runtime';

void silenceHooks();
