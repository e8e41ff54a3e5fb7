import * as vscode from 'vscode';
import { HOSTS } from '../../hosts/hosts';
import { describeProblem } from '../../model/state';
import { count, timeAgo } from '../../model/text';
import { lastHeard } from '../../store/agent-marks';
import { describeModels, onDidChangeModelStatus } from '../models/status';
import type { Session } from '../session';
import type { Sessions } from '../sessions';

const REFRESH_MS = 5000;

type Models = Awaited<ReturnType<typeof describeModels>> & { root: string };

/** Shown only in a project that is switched on. */
export function showStatusItem(sessions: Sessions): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('smartypants.status', vscode.StatusBarAlignment.Right);
  Object.assign(item, { name: 'Smartypants', command: 'smartypants.menu' });
  let wasOn = false;
  let models: Models | undefined;
  const refresh = (): void => {
    const session = sessions.current;
    const isOn = sessions.all.some((it) => it.isOn);
    if (isOn !== wasOn) void vscode.commands.executeCommand('setContext', 'smartypants.on', (wasOn = isOn));
    if (!session?.isOn && !session?.error) return item.hide();
    describe(item, session, models?.root === session.root ? models : undefined);
    item.show();
  };
  // This reads files, so it is not done for every change of a session.
  const refreshAll = async (): Promise<void> => {
    const session = sessions.current;
    if (session?.isOn) models = { root: session.root, ...(await describeModels(session.root)) };
    refresh();
  };
  const timer = setInterval(refreshAll, REFRESH_MS);
  refresh();
  return vscode.Disposable.from(
    item,
    sessions.onDidChange(() => (models ? refresh() : refreshAll())),
    sessions.onDidChangeCurrent(refreshAll),
    onDidChangeModelStatus(refreshAll),
    { dispose: () => clearInterval(timer) },
  );
}

function describe(
  item: vscode.StatusBarItem,
  { root, state, activity, error, problems }: Session,
  models?: Models,
): void {
  const trouble = error ?? (problems[0] && describeProblem(problems[0]));
  const warnings = state.drift.flags.length;
  const [heard] = lastHeard(root);
  const agent = heard && `${HOSTS.find(({ id }) => id === heard.host)?.name ?? 'An agent'} ${timeAgo(heard.at)}`;
  const icon = trouble ? '$(error)' : activity ? '$(sync~spin)' : '$(type-hierarchy)';

  item.text = [`${icon} Smartypants`, warnings > 0 && `$(warning) ${warnings}`, models?.text, agent]
    .filter(Boolean)
    .join(' · ');
  item.tooltip = [
    trouble,
    warnings > 0 ? count(warnings, 'drift warning') : 'No rule is broken',
    agent ? `Last heard: ${agent}` : 'No agent has been heard yet',
    ...(models?.lines ?? []),
  ]
    .filter(Boolean)
    .join('\n');
  item.backgroundColor = trouble ? new vscode.ThemeColor('statusBarItem.errorBackground') : undefined;
}
