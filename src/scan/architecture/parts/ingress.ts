import { evidenceOf, type Facts } from '../located';
import type { Part } from '../project-map';
import type { Deployment } from './deployments';

export const INGRESS_ID = 'ingress';

/** A cluster's ingress is a part where it does a gateway's work, by sharing requests out among several services. */
export function ingressParts(deployments: Deployment[], facts: Facts): Part[] {
  const routes = facts.all('forward').filter(({ proxy }) => proxy === 'ingress');
  const main = deployments.find(({ extra }) => !extra)?.workloads[0];
  const isClustered = main?.platform === 'kubernetes' || main?.platform === 'helm';
  const fansOut = routes.some(({ file, entry, target }) =>
    routes.some((other) => other.file === file && other.entry === entry && other.target !== target),
  );
  if (!isClustered || !fansOut) return [];
  const evidence = routes.slice(0, 1).map(evidenceOf);
  return [{ id: INGRESS_ID, role: 'gateway', duty: 'gateway', names: [INGRESS_ID], paths: [], evidence }];
}
