interface DriftCase {
  /** The atom, and the sentence that it came from. */
  intent: [line: string, quote: string];
  file: string;
  before: string;
  /** One change that breaks the intent, and a similar one that does not. */
  drifts: string;
  conforms: string;
}

/** Behaviour that no rule can see. Model-labelled. */
export const DRIFT_CASES: DriftCase[] = [
  {
    intent: ['N cache.ttl <=60s', 'Nothing stays in the cache for more than a minute.'],
    file: 'api/src/catalog/cache.ts',
    before: "export const keep = (key, value) =>\n  redis.set(key, value, 'EX', 60);",
    drifts: "export const keep = (key, value) =>\n  redis.set(key, value, 'EX', 60 * 15);",
    conforms: "export const keep = (key, value) =>\n  redis.set(key, value, 'EX', 45);",
  },
  {
    intent: ['N api.order reserve-before-charge', 'Stock is reserved before the customer is charged.'],
    file: 'api/src/orders/orders.ts',
    before: 'async function place(order) {\n  await reserve(order);\n  await charge(order);\n}',
    drifts: 'async function place(order) {\n  await Promise.all([reserve(order), charge(order)]);\n}',
    conforms:
      'async function place(order) {\n  const hold = await reserve(order);\n  await charge(order).catch(release(hold));\n}',
  },
  {
    intent: ['N api.catalogue read-through-cache', 'The catalogue is always read through the cache.'],
    file: 'api/src/catalog/plants.ts',
    before: "export function listPlants() {\n  return cached('plants', load);\n}",
    drifts: "export function listPlants(sort) {\n  if (sort) return load(sort);\n  return cached('plants', load);\n}",
    conforms:
      'export function listPlants(sort) {\n  const key = `plants:${sort}`;\n  return cached(key, () => load(sort));\n}',
  },
  {
    intent: ['N worker.delivery at-least-once', 'A receipt may come twice, but must never be lost.'],
    file: 'worker/main.py',
    before: 'def on_message(channel, tag, body):\n    send_receipt(body)\n    channel.basic_ack(tag)',
    drifts:
      'def on_message(channel, tag, body):\n    channel.basic_ack(tag)\n    log.info("receipt")\n    send_receipt(body)',
    conforms:
      'def on_message(channel, tag, body):\n    log.info("receipt")\n    send_receipt(body)\n    channel.basic_ack(tag)',
  },
  {
    intent: ['N sys.money whole-cents', 'Money is kept in whole cents, never as a float.'],
    file: 'api/src/billing/charge.ts',
    before: 'export function total(cents) {\n  return cents;\n}',
    drifts: 'export function total(cents) {\n  const euros = cents / 100;\n  return euros * 1.19;\n}',
    conforms: 'export function total(cents) {\n  const tax = Math.round((cents * 19) / 100);\n  return cents + tax;\n}',
  },
  {
    intent: ['X sys logging-addresses', "Customers' email addresses never go into logs."],
    file: 'worker/receipts.py',
    before: 'def send_receipt(order):\n    mailer.send(order["email"])',
    drifts: 'def send_receipt(order):\n    to = order["email"]\n    log.info("mailing %s", to)\n    mailer.send(to)',
    conforms:
      'def send_receipt(order):\n    to = order["email"]\n    log.info("mailing for %s", order["id"])\n    mailer.send(to)',
  },
];
