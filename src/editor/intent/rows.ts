import * as vscode from 'vscode';
import { quoteOf } from '../../drift/describe';
import { unboundParts } from '../../drift/enforced';
import { atomInWords, type Checking, CHECKING_IN_WORDS, checkingOf } from '../../drift/in-words';
import { type Atom, atomKey, atomLine } from '../../model/atom';
import type { Flag } from '../../model/flag';
import type { Exemption } from '../../model/intent';
import { baseName } from '../../model/paths';
import { count } from '../../model/text';
import { toEditorRange } from '../drift/flag-target';
import type { Session } from '../session';

/** A row of the Intent view. It is also the argument of the commands in its menu, whose `when` reads `contextValue`. */
export interface Row extends vscode.TreeItem {
  children?: Row[];
  /** The atoms that it stands for. */
  keys?: string[];
  /** The file of a known or allowed violation. */
  file?: string;
  flag?: Flag;
  uri?: vscode.Uri;
}

const { Collapsed, Expanded } = vscode.TreeItemCollapsibleState;
const icon = (id: string, color?: string): vscode.ThemeIcon =>
  new vscode.ThemeIcon(id, color ? new vscode.ThemeColor(color) : undefined);
const WARNING = icon('warning', 'problemsWarningIcon.foreground');
const ICONS: Record<Checking, vscode.ThemeIcon> = {
  rule: icon('pass', 'testing.iconPassed'),
  waiting: icon('question'),
  model: icon('sparkle'),
  none: icon('note'),
};

export function rowsOf(session: Session): Row[] {
  const { intent, drift } = session.state;
  const inForce = intent.atoms.filter(({ proposed }) => !proposed);
  const keys = new Set(inForce.map(atomKey));
  const atomRows = (atoms: Atom[]): Row[] => atoms.map((atom) => atomRow(atom, session));
  const groups: [string, string, Row[]][] = [
    ['rules', 'Rules', atomRows(inForce.filter(({ rule }) => rule))],
    [
      'unstated',
      'Other drift',
      drift.flags.filter(({ atom }) => !keys.has(atom)).map((flag) => flagRow(flag, session)),
    ],
    ['notes', 'Remembered', atomRows(inForce.filter(({ rule }) => !rule))],
    ['proposals', 'Proposed', atomRows(intent.atoms.filter(({ proposed }) => proposed))],
  ];
  return groups
    .filter(([, , children]) => children.length > 0)
    .map(([id, label, children]) => ({
      id,
      label,
      description: String(children.length),
      contextValue: id,
      collapsibleState: Expanded,
      children,
      keys: children.flatMap((child) => child.keys ?? []),
    }));
}

function atomRow(atom: Atom, session: Session): Row {
  const { intent, drift } = session.state;
  const key = atomKey(atom);
  const isIts = (entry: { atom: string }): boolean => entry.atom === key && !atom.proposed;
  const [flags, known, allowed] = [drift.flags.filter(isIts), drift.known.filter(isIts), intent.allowed.filter(isIts)];
  const checking = checkingOf(atom);
  const counts = [flags.length > 0 && count(flags.length, 'warning'), known.length > 0 && `${known.length} known`];
  const how = atom.proposed ? originOf(atom) : CHECKING_IN_WORDS[checking];
  const status = [...counts, how].filter(Boolean).join(' · ');
  const label = atomInWords(atom);
  return {
    id: `atom ${key}`,
    label,
    description: `${status} · “${quoteOf(atom)}”`,
    tooltip: [
      label,
      `“${quoteOf(atom)}”`,
      ...(atom.proposed ? [`Once accepted: ${CHECKING_IN_WORDS[checking]}`] : [status]),
      atomLine(atom),
    ].join('\n'),
    iconPath: atom.proposed ? icon('lightbulb') : flags.length > 0 ? WARNING : ICONS[checking],
    contextValue: atom.proposed ? 'proposal' : known.length > 0 ? 'atom known' : 'atom',
    collapsibleState: Collapsed,
    keys: [key],
    children: [
      sourceRow(atom, session),
      ...(atom.rule ? unboundParts(atom.rule) : []).map((part) => unboundRow(key, part.label)),
      ...flags.map((flag) => flagRow(flag, session)),
      ...known.map((flag) => knownRow(flag, session)),
      ...allowed.map((exemption) => allowedRow(exemption, session)),
    ],
  };
}

function originOf({ source, where }: Atom): string {
  return where ? `from ${baseName(where.file)}` : source === 'code' ? 'the code obeys it' : 'not in force';
}

function opening(uri: vscode.Uri, selection?: vscode.Range): vscode.Command {
  return { title: 'Open', command: 'vscode.open', arguments: [uri, { selection }] };
}

function sourceRow(atom: Atom, session: Session): Row {
  const { where } = atom;
  const row = { label: quoteOf(atom), tooltip: atom.quote, iconPath: icon('quote') };
  if (!where) return row;
  const start = new vscode.Position(where.line - 1, 0);
  return {
    ...row,
    description: `${where.file}:${where.line}`,
    command: opening(session.uriOf(where.file), new vscode.Range(start, start)),
  };
}

function unboundRow(key: string, label: string): Row {
  return {
    label: `Pick a folder for “${label}”…`,
    tooltip: `No code matches “${label}”. The rule starts by itself when some does.`,
    iconPath: icon('folder-opened'),
    command: { title: 'Pick a Folder', command: 'smartypants.pickFolder', arguments: [key, label] },
  };
}

function flagRow(flag: Flag, session: Session): Row {
  const uri = session.uriOf(flag.file);
  return {
    label: `${baseName(flag.file)}:${flag.line}`,
    description: flag.message,
    tooltip: `${flag.file}:${flag.line}\n${flag.message}`,
    iconPath: WARNING,
    contextValue: 'flag',
    command: opening(uri, toEditorRange(flag.range)),
    flag,
    uri,
  };
}

function knownRow(flag: Flag, session: Session): Row {
  const description = `known · ${flag.file}`;
  return {
    ...flagRow(flag, session),
    description,
    iconPath: icon('history'),
    contextValue: 'excused',
    keys: [flag.atom],
    file: flag.file,
  };
}

function allowedRow({ atom, file, what, reason = '' }: Exemption, session: Session): Row {
  return {
    label: baseName(file),
    description: `allowed · ${reason}`,
    tooltip: `${file} may use ${what}\n${reason}`,
    iconPath: icon('unlock'),
    contextValue: 'excused',
    command: opening(session.uriOf(file)),
    keys: [atom],
    file,
  };
}
