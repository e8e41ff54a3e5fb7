// The editor runs this once the extension has been removed.
import { removeRuntime } from '../pipeline/agents/runtime';

void removeRuntime();
