import assert from 'node:assert/strict';
import * as vscode from 'vscode';
import { readUserFile } from '../../src/store/models/user-file';
import { eventually } from '../harness/eventually';
import { componentIds, runCommand, write } from './workspace';

const TURN = 'Add a search service that the api calls.';

// The editor has no language model here, and nobody to click, so the test stands in for both.
describe("the editor's language model as the builder", () => {
  const prompts: string[] = [];
  const dialogs: string[] = [];
  let answer!: (text: string) => void;
  const model = {
    countTokens: async (text: string) => text.length,
    async sendRequest(messages: unknown) {
      prompts.push(JSON.stringify(messages));
      return { text: [await new Promise((resolve) => (answer = resolve))] };
    },
  };

  before(() => {
    Object.assign(vscode.lm, { selectChatModels: async () => [model] });
    Object.assign(vscode.window, {
      async showInformationMessage(message: string, options?: vscode.MessageOptions) {
        dialogs.push(`${message} ${options?.detail ?? ''}`);
        return options?.modal ? 'Allow' : undefined;
      },
    });
    write('smartypants.config.json', '{ "flavor": "vscode", "autoDeepen": 0 }');
  });

  it('is offered once, and sent nothing meanwhile', async () => {
    await runCommand('catchUp');
    await eventually(() => assert.equal(dialogs.filter((text) => text.includes('Nothing has been sent')).length, 1));
    assert.deepEqual(prompts, []);
  });

  it('says what is sent and to whom before it is allowed', async () => {
    await runCommand('allowModel');
    assert.ok(dialogs.some((text) => /^Allow .*Sent: .*To: .*Never sent: /s.test(text)));
  });

  it('shows the local drawing at once, and its own when it comes', async () => {
    await runCommand('tell', TURN);
    assert.ok(componentIds().some((id) => id.includes('search')));
    await eventually(() => assert.match(prompts[0]!, /Add a search service/));
    answer('{"nodes": [{"id": "ranker", "name": "Ranker"}]}');
    await eventually(() => assert.ok(componentIds().includes('ranker')));
  });

  it('is not called while paused', async () => {
    await runCommand('pauseModels');
    const outcome = await vscode.commands.executeCommand<{ withoutModel: string }>('smartypants.tell', 'Add a CDN.');
    assert.match(outcome.withoutModel, /paused/);
    await runCommand('resumeModels');
    assert.deepEqual([prompts.length, readUserFile().paused], [1, false]);
  });

  it("shares the user's cap with the command line", async () => {
    await vscode.workspace.getConfiguration('smartypants.models').update('dailyCalls', 7, true);
    await eventually(() => assert.equal(readUserFile().caps.calls, 7));
  });
});
