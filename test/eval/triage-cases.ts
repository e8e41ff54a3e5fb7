import type { Action } from '../../src/model/event';

/** Turns said about test/sample, by what should be done with them. Model-labelled. */
export const TRIAGE_CASES: Record<Action, string[]> = {
  skip: [
    'The button on the order page is two pixels off, can you nudge it?',
    'What would happen if we swapped Redis for Memcached?',
    'bump the dependencies and see whether anything breaks',
    'My colleague keeps saying "never use an ORM", no idea why.',
    'I get ECONNREFUSED 127.0.0.1:5432 when I start the api',
    'Write a test for the empty cart.',
    'I am off to lunch, keep going with the list',
    'Kannst du bitte die Tests noch einmal laufen lassen?',
  ],
  remember: [
    'Whatever happens, a customer is never charged before the stock is reserved.',
    'The storefront has no business knowing that Postgres exists.',
    'Prices are whole cents, everywhere, always.',
    'A stale catalogue is fine for a minute, but no longer.',
    'Billing is the one place that gets to see Stripe.',
    'Receipts can be late, but none may get lost.',
    'Nous ne voulons jamais de MongoDB dans ce projet.',
  ],
  build: [
    'Customers want to hear when a plant is back, so something has to watch the stock and mail them.',
    'Let us get photos out of the repo and into a bucket with a CDN in front.',
    'Inventory has outgrown the shared database and gets its own.',
    'Drop the queue; the api can call the worker itself.',
    'We need a little admin site for the growers.',
    'Orders and the catalogue should become separate services.',
    'Añade un servicio de búsqueda al que llame la api.',
  ],
  deepen: ['zoom into the worker', 'What is inside the api? Open it up for me.', 'tell me more about inventory'],
  drift: [
    'Somebody made the web app query the database directly, which is not what we agreed.',
    'The worker has started calling Stripe, and it was never supposed to.',
    'This has drifted: the api skips the cache now.',
  ],
};
