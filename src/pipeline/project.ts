import { type Codebase, openCodebase } from './code/codebase';

/** What the editor or the command line lends to the pipeline. */
export interface Surroundings {
  /** The folder of our own bundles and grammars. */
  distFolder: string;
  /** False in a workspace that the user has not trusted: no program is started there, and no model is called. */
  trusted: boolean;
}

export interface Project extends Surroundings {
  root: string;
  codebase: Codebase;
}

export function openProject(root: string, surroundings: Surroundings): Project {
  return { ...surroundings, root, codebase: openCodebase(root, surroundings.distFolder) };
}
