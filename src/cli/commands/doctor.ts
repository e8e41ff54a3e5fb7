import { examine, type Finding, restoreDamaged } from '../../pipeline/doctor';
import { type AddCommand, currentProject, EXIT_ERROR, printJson } from '../command';

const MARKS: Record<Finding['level'], string> = { ok: '✓', note: '•', problem: '✗' };

export const addDoctor: AddCommand = (program) =>
  program
    .command('doctor')
    .description('look for set-up problems; exits with 2 if there are any')
    .option('--restore', 'replace damaged files with their last good versions')
    .option('--json', 'print {findings}')
    .action(({ restore, json }: { restore?: boolean; json?: boolean }) => {
      const { root } = currentProject();
      if (restore) for (const line of restoreDamaged(root)) console.error(line);
      const findings = examine(root);
      if (json) printJson({ findings });
      else for (const { level, text } of findings) console.log(`${MARKS[level]} ${text}`);
      if (findings.some(({ restorable }) => restorable)) console.error('--restore goes back to the last good version.');
      if (findings.some(({ level }) => level === 'problem')) process.exitCode = EXIT_ERROR;
    });
