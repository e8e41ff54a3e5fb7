import { groupBy, uniqueBy } from '../../model/collections';
import type { DesignNode, Note, Observation } from '../../model/design';
import { baseName } from '../../model/paths';
import type { Range } from '../../model/place';
import { evidenceOf } from '../located';
import type { CodeView } from './code-view';
import { libraryCrossings } from './library-flows';
import { isPositional, stemOf } from './piece';
import { databaseOf } from './trace-flows';
import { commonestFirst, listOf } from './wording';

type Sighting = { file: string; range: Range };

const WIDTH = 80;
const MOST_NOTES = 12;
const MOST_OF_A_KIND = 4;
const FEWEST_EXPORT_NOTES = 2;
const TABLE_VERBS = { define: 'Stores', read: 'Reads', write: 'Writes' };
const TOPIC_VERBS = { produce: 'Publishes', consume: 'Consumes' };
const RPC_VERBS = { server: 'Serves', client: 'Calls', define: 'Defines' };

/** One note for each lead-in and file, the fullest first. It cites the first thing that it names. */
function notesOn<T extends Sighting>(
  items: readonly T[],
  leadOf: (item: T) => string,
  nameOf: (item: T) => string,
): Note[] {
  const groups = [...groupBy(items, (item) => `${leadOf(item)} ${item.file}`).values()];
  const notes = groups
    .sort((a, b) => b.length - a.length)
    .map((group) => ({
      text: `${leadOf(group[0])} ${listOf(group.map(nameOf), WIDTH)}`,
      evidence: evidenceOf(group[0]),
    }));
  return uniqueBy(notes, ({ text }) => text).slice(0, MOST_OF_A_KIND);
}

function nameIn(nodes: readonly DesignNode[], id: string | undefined): string | undefined {
  return nodes.find((node) => node.id === id)?.name;
}

/** What these files serve, store, send, call and export. */
export function codeNotes(node: DesignNode, files: readonly string[], { nodes }: Observation, view: CodeView): Note[] {
  const calls = view.usagesIn(files, 'flow').filter(({ toId, hint }) => !hint && nameIn(nodes, toId));
  const topics = view.usagesIn(files, 'topic').filter(({ name }) => name);
  const users = libraryCrossings(nodes, view).filter(({ toId }) => toId === node.id);
  const userNames = commonestFirst(users.flatMap(({ fromId }) => nameIn(nodes, fromId) ?? []));
  const doings = [
    ...users
      .slice(0, 1)
      .map(({ usage }) => ({ text: `Used by ${listOf(userNames, WIDTH)}`, evidence: evidenceOf(usage) })),
    ...notesOn(
      view.factsIn(files, 'route'),
      () => 'Serves',
      ({ method, path }) => `${method} ${path}`,
    ),
    ...notesOn(
      view.factsIn(files, 'rpc'),
      ({ role }) => `${RPC_VERBS[role]} gRPC`,
      ({ service }) => service,
    ),
    ...notesOn(
      topics,
      ({ role }) => TOPIC_VERBS[role],
      ({ name = '' }) => name,
    ),
    ...notesOn(
      view.usagesIn(files, 'table'),
      ({ access }) => TABLE_VERBS[access],
      ({ name }) => name,
    ),
    ...notesOn(
      calls.filter(({ via }) => via !== 'rpc'),
      ({ toId }) => `Reaches ${nameIn(nodes, toId)} through`,
      ({ name }) => name,
    ),
  ];
  const notes = [...doings.slice(0, MOST_NOTES - FEWEST_EXPORT_NOTES), ...exportNotes(files, view)].slice(
    0,
    MOST_NOTES,
  );
  const inventory = `Consists of ${listOf(files.map(baseName), WIDTH)}`;
  return notes.length > 0 ? notes : files.slice(0, 1).map((file) => ({ text: inventory, evidence: { file, line: 1 } }));
}

/** The most imported files, and what they offer. Files that hold just the class of their name share one note. */
function exportNotes(files: readonly string[], view: CodeView): Note[] {
  const offers = view
    .centralFirst(files)
    .map((file) => view.factsIn([file], 'export').filter(({ name }) => name !== 'default'));
  const isOneClass = ([first, ...others]: (typeof offers)[number]): boolean =>
    first !== undefined && others.length === 0 && first.name === stemOf(first.file);
  const classes = offers.filter(isOneClass).flat();
  const text = `Defines ${listOf(
    classes.map(({ name }) => name),
    WIDTH,
  )}`;
  const perFile = offers
    .filter((offer) => !isOneClass(offer))
    .flatMap((offer) =>
      notesOn(
        offer,
        ({ file }) => `${labelOf(file)} exports`,
        ({ name }) => name,
      ),
    );
  return [...classes.slice(0, 1).map((first) => ({ text, evidence: evidenceOf(first) })), ...perFile].slice(
    0,
    MOST_OF_A_KIND,
  );
}

function labelOf(file: string): string {
  return file
    .split('/')
    .slice(isPositional(file) ? -2 : -1)
    .join('/');
}

/** A store, queue or third party has no code here: its notes say what each of its users does with it. */
export function productNotes(product: DesignNode, observation: Observation, view: CodeView): Note[] {
  const ends = observation.connections.map(({ fromId, toId }) => [fromId, toId]);
  const neighbours = new Set(ends.filter((pair) => pair.includes(product.id)).flat());
  const notesByUser = observation.nodes
    .filter((node) => node !== product && neighbours.has(node.id))
    .map((user) => {
      const files = view.filesOf(user);
      const tables = databaseOf(user.id, observation) === product ? view.usagesIn(files, 'table') : [];
      const topics = product.tier === 'messaging' ? view.usagesIn(files, 'topic').filter(({ name }) => name) : [];
      const calls = view.usagesIn(files, 'flow').filter(({ toId }) => toId === product.id);
      const says = (verb: string): string => `${user.name} ${verb.toLowerCase()}`;
      const specific = [
        ...notesOn(
          tables,
          ({ access }) => says(TABLE_VERBS[access]),
          ({ name }) => name,
        ),
        ...notesOn(
          topics,
          ({ role }) => says(TOPIC_VERBS[role]),
          ({ name = '' }) => name,
        ),
      ];
      return specific.length > 0
        ? specific
        : notesOn(
            calls,
            () => says('reaches it through'),
            ({ name }) => name,
          );
    });
  const share = Math.ceil(MOST_NOTES / notesByUser.length);
  return notesByUser.flatMap((notes) => notes.slice(0, share));
}
