import { isAbsolute, relative, resolve, sep } from 'node:path';
import { ROOT } from '../model/paths';

/** A path of this machine as a project path; undefined when it lies outside the project. */
export function toProjectPath(root: string, path: string): string | undefined {
  const inside = relative(root, resolve(root, path));
  const segments = inside.split(sep);
  return isAbsolute(inside) || segments[0] === '..' ? undefined : segments.join('/') || ROOT;
}
