import type { SourceFact } from '../../../model/source-fact';
import { rangeOf } from '../../parsers';
import { literalsAt } from '../syntax/arguments';
import type { Recogniser } from './recogniser';

const MAKES_CLIENT = new Set(['client', 'resource', 'create_client']);
const SERVICE_SLOTS = [0, /^service_name$/];

/** Python's AWS SDK is one package for all services, so `client("s3")` counts as an import of that service. */
export const cloudClients: Recogniser = {
  scriptCues: [],
  cue: /boto/,
  read: (code) =>
    (code.language === 'python' ? code.calls() : [])
      .filter(({ name }) => MAKES_CLIENT.has(name))
      .flatMap((call) =>
        literalsAt(code, call, SERVICE_SLOTS)
          .slice(0, 1)
          .map((service): SourceFact => ({ kind: 'import', specifier: `boto3.${service}`, range: rangeOf(call.node) })),
      ),
};
