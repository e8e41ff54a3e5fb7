import type { Connection, DesignNode } from './design';

/** Everything in the project that a sentence can name. */
export interface Vocabulary {
  nodes: readonly DesignNode[];
  connections: readonly Connection[];
  /** Every folder that holds scanned files, at any depth. */
  folders: readonly string[];
  /** Source files, so that "views" can mean every `views.py` and "controllers" every `*Controller.java`. */
  files?: readonly string[];
  tables: readonly string[];
  topics: readonly string[];
}
