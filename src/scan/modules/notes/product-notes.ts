import type { DesignNode, Note, Observation } from '../../../model/design';
import type { CodeView } from '../code-view';
import { databaseOf } from '../trace-flows';
import { MOST_NOTES, notesOn, type Sighting, tablesIn, topicsIn } from './note';

/** A store, queue or third party has no code here: its notes say what each of its users does with it. */
export function productNotes(product: DesignNode, observation: Observation, view: CodeView): Note[] {
  const ends = observation.connections.map(({ fromId, toId }) => [fromId, toId]);
  const neighbours = new Set(ends.filter((pair) => pair.includes(product.id)).flat());
  const users = observation.nodes.filter((node) => node !== product && neighbours.has(node.id));
  const share = Math.ceil(MOST_NOTES / users.length);
  return users.flatMap((user) => {
    const files = view.filesOf(user);
    const notesOfUser = (sightings: Sighting[]): Note[] =>
      notesOn(sightings.map((each) => ({ ...each, lead: `${user.name} ${each.lead.toLowerCase()}` })));
    const tables = databaseOf(user.id, observation) === product ? tablesIn(files, view) : [];
    const topics = product.tier === 'messaging' ? topicsIn(files, view) : [];
    const calls = view
      .usagesIn(files, 'flow')
      .filter(({ toId }) => toId === product.id)
      .map((flow) => ({ ...flow, lead: 'Reaches it through' }));
    const specific = [tables, topics].flatMap(notesOfUser);
    return (specific.length > 0 ? specific : notesOfUser(calls)).slice(0, share);
  });
}
