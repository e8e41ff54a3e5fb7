import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import * as vscode from 'vscode';
import { eventually } from '../harness/eventually';
import { DRIVER_IMPORT, RULE, WEB_PAGE } from '../harness/story';
import { read, runCommand, save, uriOf, warningsIn } from './workspace';

const inFolder =
  ({ uri }: vscode.WorkspaceFolder) =>
  (path: string) =>
    join(uri.fsPath, path);
const north = inFolder(vscode.workspace.workspaceFolders![0]!);
const south = inFolder(vscode.workspace.workspaceFolders![1]!);

// One story: each test starts where the one before it ended.
describe('the extension, in a window with two projects', () => {
  it('switches on only the project that it is asked to', async () => {
    await runCommand('catchUp', uriOf(south('.')));
    assert.ok(existsSync(south('.smartypants/design.json')));
    assert.deepEqual([north('.smartypants'), north('smartypants.config.json')].filter(existsSync), []);
  });

  it('holds only that project to its rule', async () => {
    await runCommand('tell', RULE);
    for (const page of [north(WEB_PAGE), south(WEB_PAGE)]) await save(page, `${DRIVER_IMPORT}\n${read(page)}`);
    await eventually(() => assert.equal(warningsIn(south(WEB_PAGE)).length, 1));
    assert.deepEqual(warningsIn(north(WEB_PAGE)), []);
  });

  it('tells the project of the file that is open, and keeps the two intents apart', async () => {
    await vscode.window.showTextDocument(uriOf(north(WEB_PAGE)));
    await runCommand('tell', 'no MongoDB');
    for (const project of [north, south]) await save(project('api/src/mongo.ts'), 'import "mongodb";\n');
    await eventually(() => assert.equal(warningsIn(north('api/src/mongo.ts')).length, 1));
    assert.ok(!read(north('.smartypants/intent.json')).includes(RULE));
    assert.ok(!read(south('.smartypants/intent.json')).includes('MongoDB'));
    assert.deepEqual(warningsIn(south('api/src/mongo.ts')), []);
  });

  it('lets go of a project that leaves the window', async () => {
    vscode.workspace.updateWorkspaceFolders(1, 1);
    await eventually(() => assert.deepEqual(warningsIn(south(WEB_PAGE)), []));
    await eventually(() => assert.ok(!existsSync(south('.smartypants/worker.lock'))));
    assert.equal(warningsIn(north('api/src/mongo.ts')).length, 1);
  });
});
