import * as vscode from 'vscode';
import type { DesignNode, Tier } from '../../model/design';
import type { Delta } from '../../model/plan';
import type { Correction } from '../../model/protocol';
import type { Session } from '../session';

/** From the top of the diagram to its bottom. */
const TIERS: Record<Tier, string> = {
  client: 'Users and the programs that call in',
  edge: 'Gateways, proxies and load balancers',
  frontend: 'Web and mobile front ends',
  api: 'Public APIs and back ends for front ends',
  service: 'Business services',
  platform: 'Configuration, discovery and monitoring',
  external: 'Third parties',
  messaging: 'Queues and streams',
  worker: 'Consumers and background jobs',
  cache: 'Caches',
  database: 'Databases',
  storage: 'Files and objects',
};

/** Corrections go to the plan, so a rescan keeps them. */
export async function correct(session: Session, correction: Correction, ids: [string, ...string[]]): Promise<void> {
  const node = session.state.design.nodes.find(({ id }) => id === ids[0]);
  const deltas: Record<Correction, () => Delta | Promise<Delta | undefined> | undefined> = {
    hide: () => ({ hideIds: ids }),
    collapse: () => ({ collapseIds: ids }),
    rename: () => node && askName(node),
    retier: () => node && askTier(node),
  };
  const delta = await deltas[correction]();
  if (delta) await session.submit({ kind: 'correct', delta });
}

async function askName({ id, name: value }: DesignNode): Promise<Delta | undefined> {
  const validateInput = (text: string): string | undefined => (text.trim() ? undefined : 'A part needs a name.');
  const name = (await vscode.window.showInputBox({ title: 'Rename Part', value, validateInput }))?.trim();
  return name && name !== value ? { nodes: [{ id, name }] } : undefined;
}

async function askTier({ id, name, tier: current }: DesignNode): Promise<Delta | undefined> {
  const items = Object.entries(TIERS).map(([label, meaning]) => ({
    label,
    description: label === current ? `${meaning} (current)` : meaning,
  }));
  const picked = await vscode.window.showQuickPick(items, {
    placeHolder: `Which tier is ${name} in?`,
    matchOnDescription: true,
  });
  return picked && { nodes: [{ id, tier: picked.label as Tier }] };
}
