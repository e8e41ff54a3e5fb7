import { techById } from '../../catalog/lookup';
import type { Progress, Request } from '../../model/event';
import type { Activity, LastChange, Picture } from '../../model/protocol';
import type { State } from '../../model/state';

export function pictureOf({ design, drift, intent, plan }: State, change?: LastChange): Picture {
  const techIds = design.nodes.flatMap(({ tech, uses }) => [tech ?? [], uses ?? []].flat());
  return {
    design,
    flags: drift.flags,
    atoms: intent.atoms,
    techNames: Object.fromEntries(techIds.map((id) => [id, techById(id)?.name ?? id])),
    hiddenCount: plan.hidden.length,
    change,
  };
}

/** The other requests are over too soon to be worth showing. */
const WORDING: Partial<Record<Request['kind'], string>> = {
  catchup: 'Reading the code…',
  deepen: 'Going deeper…',
  turn: 'Taking that in…',
  'turn-end': 'Reviewing the changes…',
};

export function activityOf(running: { request: Request; progress?: Progress } | undefined): Activity | undefined {
  const message = running && WORDING[running.request.kind];
  if (!message) return undefined;
  const { request, progress } = running;
  return { message, ...progress, nodeId: request.kind === 'deepen' ? request.target : undefined };
}
