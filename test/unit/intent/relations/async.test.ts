import { checkRules } from '../check';
import { SHOP } from '../projects';

describe('a flow that must be asynchronous', () => {
  checkRules(SHOP, [
    ['billing publishes, the notifier picks them up. No synchronous calls.', 'N billing>notifier.calls async'],
    ['the go service should never make HTTP calls to orders', 'N shipping>order-service.calls async'],
    ['orders and shipping communicate only through Kafka', 'N order-service<>shipping.calls async'],
    ['order service to shipping must be async', 'N order-service>shipping.calls async'],
    ['No REST calls between orders and shipping.', 'N order-service<>shipping.calls async'],
    ['orders should never call the notifier synchronously', 'N order-service>notifier.calls async'],
    [
      'Billing tells the notifier about things by publishing events, not by calling it.',
      'N billing>notifier.calls async',
    ],
    ['communication between billing and shipping has to be asynchronous', 'N billing<>shipping.calls async'],
    ['shipping hears about orders via kafka only, no direct calls', 'N order-service>shipping.calls async'],
    ['services must not call each other over HTTP', 'N services>services.calls async'],
    [
      'The order service must not wait on the notifier. Fire an event and move on.',
      'N order-service>notifier.calls async',
    ],
    ['Anything from billing to the notifier goes over Kafka.', 'N billing>notifier.calls async'],
    [
      'orders talks to shipping by dropping a message on the topic, never by calling it',
      'N order-service>shipping.calls async',
    ],
    ['I want orders and billing decoupled: events only.', 'N order-service<>billing.calls async'],
    ['No synchronous calls into the notifier from billing.', 'N billing>notifier.calls async'],
    ["billing shouldn't block on shipping, use the queue", 'N billing>shipping.calls async'],
    ['Use Kafka between orders and shipping, not REST.', 'N order-service<>shipping.calls async'],
    ['orders notifies shipping via an event, not a REST call', 'N order-service>shipping.calls async'],
    ["Between orders and the notifier it's messages only.", 'N order-service<>notifier.calls async'],
    [
      'Checkout must not depend on shipping being up, so orders -> shipping stays asynchronous.',
      'N order-service>shipping.calls async',
    ],
    ['orders should only ever reach shipping through kafka', 'N order-service>shipping.calls async'],
    ["Don't make blocking calls from billing to the notifier.", 'N billing>notifier.calls async'],
    ['No direct HTTP from orders to shipping, publish to Kafka instead.', 'N order-service>shipping.calls async'],
    ['All inter-service communication is asynchronous.', 'N services>services.calls async'],
    ['After the outage we agreed shipping never calls orders synchronously.', 'N shipping>order-service.calls async'],
    [
      'Shipping goes down a lot, so orders should drop a message on Kafka instead of calling it.',
      'N order-service>shipping.calls async',
    ],
    [
      'Whenever billing needs the notifier to do something it emits an event, it never calls.',
      'N billing>notifier.calls async',
    ],
    ['orders fires and forgets to shipping, no request/response', 'N order-service>shipping.calls async'],
    ['The link from billing to shipping is Kafka, not HTTP.', 'N billing>shipping.calls async'],
  ]);
});
