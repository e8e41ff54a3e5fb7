import * as vscode from 'vscode';
import { HOSTS } from '../../hosts/hosts';
import { describeProblem } from '../../model/state';
import { count, timeAgo } from '../../model/text';
import { lastHeard } from '../../store/agent-marks';
import type { Session } from '../session';
import type { Sessions } from '../sessions';

const REFRESH_MS = 5000;

/** Shown only in a project that is switched on. */
export function showStatusItem(sessions: Sessions): vscode.Disposable {
  const item = vscode.window.createStatusBarItem('smartypants.status', vscode.StatusBarAlignment.Right);
  Object.assign(item, { name: 'Smartypants', command: 'smartypants.menu' });
  let wasOn = false;
  const refresh = (): void => {
    const session = sessions.current;
    const isOn = sessions.all.some((it) => it.isOn);
    if (isOn !== wasOn) void vscode.commands.executeCommand('setContext', 'smartypants.on', (wasOn = isOn));
    if (!session?.isOn && !session?.error) return item.hide();
    describe(item, session);
    item.show();
  };
  const timer = setInterval(refresh, REFRESH_MS);
  refresh();
  return vscode.Disposable.from(item, sessions.onDidChange(refresh), sessions.onDidChangeCurrent(refresh), {
    dispose: () => clearInterval(timer),
  });
}

function describe(item: vscode.StatusBarItem, { root, state, activity, error, problems }: Session): void {
  const trouble = error ?? (problems[0] && describeProblem(problems[0]));
  const warnings = state.drift.flags.length;
  const [heard] = lastHeard(root);
  const agent = heard && `${HOSTS.find(({ id }) => id === heard.host)?.name ?? 'An agent'} ${timeAgo(heard.at)}`;
  const icon = trouble ? '$(error)' : activity ? '$(sync~spin)' : '$(type-hierarchy)';

  item.text = [`${icon} Smartypants`, warnings > 0 && `$(warning) ${warnings}`, agent].filter(Boolean).join(' · ');
  item.tooltip = [
    trouble,
    warnings > 0 ? count(warnings, 'drift warning') : 'No rule is broken',
    agent ? `Last heard: ${agent}` : 'No agent has been heard yet',
  ]
    .filter(Boolean)
    .join('\n');
  item.backgroundColor = trouble ? new vscode.ThemeColor('statusBarItem.errorBackground') : undefined;
}
