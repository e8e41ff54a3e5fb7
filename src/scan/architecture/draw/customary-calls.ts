import { keyWords } from '../../deploy/config-keys';
import { nameFinder } from '../part-names';
import { familyOf, holdsState, type Box, type Call } from './box';

/** Products that are of no use without each other, where both are deployed. */
const COMPANIONS = new Map([
  ['kafka', ['zookeeper']],
  ['kibana', ['elasticsearch']],
  ['logstash', ['elasticsearch']],
  ['grafana', ['prometheus', 'loki', 'tempo']],
]);

/** Calls that the deployment shows by custom alone: a store named after its service, a product beside its companion. */
export function customaryCalls(boxes: Box[], calls: Call[]): Call[] {
  const called = new Set(calls.map(({ to }) => to));
  const services = boxes.filter(({ part }) => part.role === 'code' || part.role === 'image');
  const { closely } = nameFinder(services, ({ part }) => part.names);
  const owned = boxes
    .filter((store) => holdsState(store) && !called.has(store))
    .flatMap((store) => {
      const words = keyWords(store.part.id);
      const soleService = services.length === 1 && !store.part.deployed?.extra ? services[0] : undefined;
      const owner = closely(words.slice(0, -1).join('-')) ?? closely(words.slice(1).join('-')) ?? soleService;
      return owner ? callShownBy(store, owner, store) : [];
    });
  const paired = boxes.flatMap((from) => {
    const companions = COMPANIONS.get(familyOf(from));
    return companions
      ? boxes.filter((to) => companions.includes(familyOf(to))).flatMap((to) => callShownBy(from, from, to))
      : [];
  });
  return [...owned, ...paired];
}

function callShownBy(witness: Box, from: Box, to: Box): Call[] {
  return witness.part.evidence.slice(0, 1).map(({ file, line }) => {
    const range = { line, column: 1, endLine: line, endColumn: 1 };
    const toId = to.part.id;
    return { from, to, flows: [{ kind: 'flow', toId, via: 'deployment', name: toId, channel: 'store', file, range }] };
  });
}
