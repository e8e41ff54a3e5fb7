import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import * as vscode from 'vscode';
import { eventually } from '../../harness/eventually';
import { DRIVER_IMPORT, RULE, WEB_PAGE } from '../../harness/story';
import { read, runCommand, uriOf, warningsIn, write } from '../../host/workspace';
import { allowStalledModel } from './stalled-model';

const FILES = 10_000;
const SAVES = 60;
const TARGET_MS = 100;
/** Long enough for the worker to be busy with one save when the next comes. */
const PAUSE_MS = 300;
const RULES = [
  RULE,
  'no MySQL',
  'only api/src/billing talks to Stripe',
  'no circular imports',
  'redis must stay private',
];

function growWorkspace(): void {
  for (let n = 0; n < FILES; n++) {
    const folder = `${n % 2 ? 'api' : 'web'}/src/area-${Math.floor(n / 100)}`;
    const previous = n % 100 > 1 ? `import { step${n - 2} } from './step-${n - 2}';\n` : '';
    write(`${folder}/step-${n}.ts`, `import { z } from 'zod';\n${previous}\nexport const step${n} = z.number();\n`);
  }
}

/** Saves the page with the driver's import or without it, and times the change of its diagnostics from the save event. */
async function timeSave(editor: vscode.TextEditor, text: string, warnings: number): Promise<number> {
  await editor.edit((edit) => edit.replace(new vscode.Range(0, 0, editor.document.lineCount, 0), text));
  let savedAt = 0;
  let listeners: vscode.Disposable[] = [];
  const shownAt = new Promise<number>((resolve) => {
    listeners = [
      vscode.workspace.onDidSaveTextDocument(() => (savedAt = performance.now())),
      vscode.languages.onDidChangeDiagnostics(
        () => warningsIn(WEB_PAGE).length === warnings && resolve(performance.now()),
      ),
    ];
  });
  await editor.document.save();
  const time = (await shownAt) - savedAt;
  vscode.Disposable.from(...listeners).dispose();
  return time;
}

async function report(title: string): Promise<void> {
  const editor = await vscode.window.showTextDocument(uriOf(WEB_PAGE));
  const clean = read(WEB_PAGE);
  const times: number[] = [];
  for (let save = 0; save < SAVES; save += 2) {
    times.push(await timeSave(editor, `${DRIVER_IMPORT}\n${clean}`, 1));
    await sleep(PAUSE_MS);
    times.push(await timeSave(editor, clean, 0));
    await sleep(PAUSE_MS);
  }
  const sorted = times.toSorted((a, b) => a - b);
  const at = (share: number) => sorted[Math.ceil(share * sorted.length) - 1]!;
  const figures = Object.entries({ first: times[0]!, p50: at(0.5), p95: at(0.95), max: at(1) });
  const line = figures.map(([name, time]) => `${name} ${time.toFixed(0)} ms`).join(', ');
  console.log(`${title}: ${line}; p95 is ${(at(0.95) / TARGET_MS).toFixed(2)} of the ${TARGET_MS} ms target`);
}

describe(`save to diagnostic, ${SAVES} saves among ${FILES} files`, function () {
  this.timeout(900_000);

  before(async () => {
    growWorkspace();
    write('smartypants.config.json', '{ "flavor": "local" }');
    await runCommand('catchUp');
    await runCommand('tell', RULES.join('. '));
  });

  it('with no model', () => report('no model'));

  it('with a model call in flight', async () => {
    const model = await allowStalledModel();
    void runCommand('tell', 'Split checkout into a cart service and a pricing service, with a queue between them.');
    await eventually(() => assert.ok(model.callsInFlight() > 0));
    await report('model call in flight');
    assert.ok(model.callsInFlight() > 0, 'the call ended before the last save');
    model.stop();
  });
});
