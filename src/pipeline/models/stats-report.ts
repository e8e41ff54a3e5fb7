import { count } from '../../model/text';
import { readStats, type Stats, type Tally } from '../../store/models/stats';
import { inDollars, type Setting } from './availability';
import { modelStatus, type ModelStatus } from './model-status';

export type StatsReport = Stats & { status: ModelStatus };

export function statsReport(setting: Setting): StatsReport {
  return { ...readStats(setting.root), status: modelStatus(setting.root, setting) };
}

export function describeStats({ status, turns, freeTurns, today, total, byPurpose, byModel }: StatsReport): string {
  const { caps, today: everywhere, notChecked } = status;
  return [
    status.message,
    `Today, in all projects: ${everywhere.calls} of ${count(caps.calls, 'call')}, ${inDollars(everywhere.dollars)} of ${inDollars(caps.dollars)}.`,
    `Today, here: ${describeTally(today)}.`,
    `In all, here: ${describeTally(total)}.`,
    ...Object.entries({ ...byPurpose, ...byModel }).map(([name, tally]) => `  ${name}: ${describeTally(tally)}`),
    `${freeTurns} of ${count(turns, 'turn')} cost nothing.`,
    ...(notChecked.length > 0 ? [`Not checked by a model: ${notChecked.join(', ')}`] : []),
  ].join('\n');
}

function describeTally({ calls, failed, unpriced, dollars, inputTokens, outputTokens }: Tally): string {
  return [
    count(calls, 'call') + (failed > 0 ? ` (${failed} failed)` : ''),
    inDollars(dollars) + (unpriced > 0 ? ` and ${count(unpriced, 'call')} of unknown cost` : ''),
    `${count(inputTokens, 'token')} in, ${outputTokens.toLocaleString('en-US')} out`,
  ].join(', ');
}
