import { Option } from 'commander';
import { UserError } from '../../model/errors';
import { type AddCommand, currentProject, printJson } from '../command';

interface Options {
  json?: boolean;
  pause?: boolean;
  resume?: boolean;
  maxDollars?: number;
  maxCalls?: number;
}

export const addStats: AddCommand = (program) =>
  program
    .command('stats')
    .description('show what models have cost, and set their limits')
    .option('--json', 'print JSON')
    .addOption(new Option('--pause', 'call no model, in any project, until --resume').conflicts('resume'))
    .option('--resume', 'call models again')
    .option('--max-dollars <amount>', 'set the daily cap on cost', amountOf)
    .option('--max-calls <amount>', 'set the daily cap on calls', amountOf)
    .action(async ({ json, ...limits }: Options) => {
      if (Object.keys(limits).length > 0) await setLimits(limits);
      const project = currentProject();
      const { describeStats, statsReport } = await import('../../pipeline/models/stats-report');
      const report = statsReport(project);
      if (json) printJson(report);
      else console.log(describeStats(report));
    });

async function setLimits({ pause, resume, maxDollars, maxCalls }: Options): Promise<void> {
  const { updateUserFile } = await import('../../store/models/user-file');
  await updateUserFile(({ caps }) => ({
    caps: { dollars: maxDollars ?? caps.dollars, calls: maxCalls ?? caps.calls },
    ...(pause && { paused: true }),
    ...(resume && { paused: false, down: {} }),
  }));
}

function amountOf(text: string): number {
  const amount = text.trim() === '' ? NaN : Number(text);
  if (!Number.isFinite(amount) || amount < 0) throw new UserError(`A cap is a number from 0 up, not "${text}".`);
  return amount;
}
