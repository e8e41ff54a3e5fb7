import type { SourceFact } from '../../../model/source-fact';
import { rangeOf } from '../../parsers';
import { literalsAt, positionalArgs } from '../syntax/arguments';
import type { Code } from '../syntax/code';
import { stringsMatching } from '../syntax/context';
import type { Call } from '../syntax/shape';
import { templateOf } from '../syntax/values';
import type { Recogniser } from './recogniser';

const INVOKES = /^(?:CreateInvokeHttpClient|(?:Create)?InvokeMethod\w*|invoke_?[mM]ethod)$/;
const PUBLISHES = /^(?:PublishEvent(?:Async)?|publish_event)$/;
const KEEPS_STATE = /^(?:(?:Get|Save|Delete)State(?:Entry)?Async|(?:get|save|delete)_state)$/;
const APP_ID = /^[a-z][a-z\d-]*$/i;
const SIDECAR_PATH = /v1\.0\/invoke\//;
const INVOKED_APP = /v1\.0\/invoke\/([\w-]+)\/method/;

/** With Dapr, code talks only to its sidecar: it names the app to call, or the building block to use. */
export const dapr: Recogniser = {
  scriptCues: [SIDECAR_PATH],
  cue: /[dD]apr|\[Topic\(|v1\.0\/invoke\//,
  read: (code) => [...code.calls().flatMap((call) => readCall(code, call)), ...readSidecarUrls(code)],
};

function readCall(code: Code, call: Call): SourceFact[] {
  const range = rangeOf(call.node);
  if (KEEPS_STATE.test(call.name)) return [{ kind: 'marker', name: 'dapr', value: 'state', range }];
  if (INVOKES.test(call.name)) {
    const app = literalsAt(code, call, [/^app_?[iI]d$/, 0, 1]).find((text) => APP_ID.test(text));
    return app ? [{ kind: 'address', value: app, called: true, range }] : [];
  }
  const subscribes = call.annotation && call.name === 'Topic' && positionalArgs(code, call).length > 1;
  if (!subscribes && !PUBLISHES.test(call.name)) return [];
  const [name] = literalsAt(code, call, [/^topic_?[nN]ame$/, 1]);
  return [
    { kind: 'marker', name: 'dapr', value: 'pubsub', range },
    { kind: 'topic', role: subscribes ? 'consume' : 'produce', tech: 'dapr', ...(name && { name }), range },
  ];
}

function readSidecarUrls(code: Code): SourceFact[] {
  return stringsMatching(code, SIDECAR_PATH).flatMap((node): SourceFact[] => {
    const app = INVOKED_APP.exec(templateOf(code, node) ?? '')?.[1];
    return app ? [{ kind: 'address', value: app, called: true, range: rangeOf(node) }] : [];
  });
}
