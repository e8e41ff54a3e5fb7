type Graph = ReadonlyMap<string, readonly string[]>;

/** Names each vertex's strongly connected component (Kosaraju). It does not recurse, as import chains can be long. */
export function strongComponents(links: Iterable<{ from: string; to: string }>): Map<string, string> {
  const forward = new Map<string, string[]>();
  const backward = new Map<string, string[]>();
  for (const { from, to } of links) {
    append(forward, from, to);
    append(backward, to, from);
  }
  const components = new Map<string, string>();
  for (const root of finishingOrder(forward).reverse()) {
    const pending = [root];
    for (let vertex = pending.pop(); vertex !== undefined; vertex = pending.pop()) {
      if (components.has(vertex)) continue;
      components.set(vertex, root);
      for (const previous of backward.get(vertex) ?? []) pending.push(previous);
    }
  }
  return components;
}

function append(graph: Map<string, string[]>, vertex: string, neighbour: string): void {
  const neighbours = graph.get(vertex);
  if (neighbours) neighbours.push(neighbour);
  else graph.set(vertex, [neighbour]);
}

function finishingOrder(graph: Graph): string[] {
  const order: string[] = [];
  const seen = new Set<string>();
  const stack = [...graph.keys()].map((vertex) => ({ vertex, isFinished: false }));
  for (let step = stack.pop(); step; step = stack.pop()) {
    const { vertex, isFinished } = step;
    if (isFinished) order.push(vertex);
    else if (!seen.has(vertex)) {
      seen.add(vertex);
      stack.push({ vertex, isFinished: true });
      for (const next of graph.get(vertex) ?? []) stack.push({ vertex: next, isFinished: false });
    }
  }
  return order;
}
