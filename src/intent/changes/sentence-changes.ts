import type { Frame } from '../grammar/frame';
import type { Context } from '../relations/context';
import type { Change } from './change';
import { readProductIdea } from './product-idea';
import { readChanges } from './read-changes';

/** What can be a whole product. "A Django backend" is a part even as the first thing said. */
const PRODUCT_TIERS = ['frontend', 'service', 'client'];

/** The changes that a sentence asks for. The first one about an empty diagram may name the product instead. */
export function changesIn(frames: readonly Frame[], sentence: string, context: Context): Change[] {
  const { names, earlier } = context;
  const changes = readChanges(frames, sentence, names);
  const isOpening =
    names.vocabulary.nodes.length === 0 &&
    earlier.every((said) => said.sentence === context.sentence || !said.frame.slots.length);
  const idea = isOpening ? readProductIdea(sentence) : undefined;
  if (!idea) return changes;
  const twin = changes.find(
    (change) => change.kind === 'add' && idea.noun.toLowerCase().endsWith(change.part.name.toLowerCase()),
  );
  if (twin?.kind === 'add' && !PRODUCT_TIERS.includes(twin.part.tier ?? '')) return changes;
  return [idea, ...changes.filter((change) => change !== twin)];
}
