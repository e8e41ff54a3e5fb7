import * as vscode from 'vscode';

let channel: vscode.LogOutputChannel | undefined;

/** Made on first use, so that a project that has not opted in shows nothing of ours. */
export function logChannel(): vscode.LogOutputChannel {
  return (channel ??= vscode.window.createOutputChannel('Smartypants', { log: true }));
}
