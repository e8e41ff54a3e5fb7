import { execFileSync } from 'node:child_process';

/** Runs git in a scratch folder, deaf to the settings of whoever runs the tests. `date` dates a commit. */
export function git(cwd: string, args: string[], date = new Date()) {
  const when = date.toISOString();
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_AUTHOR_DATE: when, GIT_COMMITTER_DATE: when };
  const identity = ['-c', 'user.name=test', '-c', 'user.email=test@example.com'];
  return execFileSync('git', [...identity, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' }).trim();
}

/** Commits everything, making the repository if need be. Returns the commit's id. */
export function commitAll(root: string, date?: Date) {
  git(root, ['init', '-q', '--initial-branch=main']);
  git(root, ['add', '-A']);
  git(root, ['commit', '-qm', 'step'], date);
  return git(root, ['rev-parse', 'HEAD']);
}
