import type { SourceFact } from '../../../model/source-fact';
import { rangeOf } from '../../parsers';
import { literalsAt } from '../syntax/arguments';
import { importsAny, ownerText, type Code } from '../syntax/code';
import type { Call } from '../syntax/shape';
import type { Recogniser } from './recogniser';

const MAKES_CLIENT = new Set(['client', 'resource', 'create_client']);
const SERVICE_SLOTS = [0, /^service_name$/];
const WHOLE_SDK = /^aws-sdk$/;
const SERVICE_CLASS = /\b(?:S3|DynamoDB|SQS|SNS|SES|Kinesis|EventBridge)\b/;

/** Where the AWS SDK is one package for all services, making a service's client counts as importing that service. */
export const cloudClients: Recogniser = {
  scriptCues: [/['"]aws-sdk['"]/],
  cue: /boto/,
  read(code) {
    if (code.language !== 'python' && !importsAny(code, WHOLE_SDK)) return [];
    return code.calls().flatMap((call): SourceFact[] => {
      const specifier = code.language === 'python' ? botoService(code, call) : scriptService(call);
      return specifier ? [{ kind: 'import', specifier, range: rangeOf(call.node) }] : [];
    });
  },
};

function botoService(code: Code, call: Call): string | undefined {
  const [service] = MAKES_CLIENT.has(call.name) ? literalsAt(code, call, SERVICE_SLOTS) : [];
  return service && `boto3.${service}`;
}

/** `new AWS.S3()`, `new SQS()` or `new AWS.DynamoDB.DocumentClient()`. */
function scriptService(call: Call): string | undefined {
  const service = call.node.type === 'new_expression' && SERVICE_CLASS.exec(`${ownerText(call)}.${call.name}`)?.[0];
  return service ? `aws-sdk/clients/${service.toLowerCase()}` : undefined;
}
