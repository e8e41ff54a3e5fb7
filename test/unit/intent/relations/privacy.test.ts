import { checkRules } from '../check';
import { SHOP } from '../projects';

describe('a private part', () => {
  checkRules(SHOP, [
    ['never expose postgres to the internet', 'N postgres.exposure private'],
    ['Kafka stays inside the cluster.', 'N kafka.exposure private'],
    ['billing must not be publicly reachable', 'N billing.exposure private'],
    ['no ingress for the order service, ever', 'N order-service.exposure private'],
    ['keep redis private', 'N redis.exposure private'],
    ['The billing service is cluster-internal. No LoadBalancer, no NodePort.', 'N billing.exposure private'],
    ["don't publish the database port", 'N database.exposure private'],
    ['postgres should never get a public IP', 'N postgres.exposure private'],
    ['billing is an internal service and should never be on the ingress', 'N billing.exposure private'],
    ['The order service must only be reachable from inside the cluster.', 'N order-service.exposure private'],
    ['Postgres stays ClusterIP.', 'N postgres.exposure private'],
    ['Do not open Redis up to the outside world.', 'N redis.exposure private'],
    ['kafka has no auth so it absolutely cannot be exposed outside the cluster', 'N kafka.exposure private'],
    ['Nothing outside the cluster should be able to reach billing.', 'N billing.exposure private'],
    ['No public access to the database.', 'N database.exposure private'],
    ['never map the postgres port to the host', 'N postgres.exposure private'],
    ['shipping is not meant to be public', 'N shipping.exposure private'],
    ['Keep billing off the internet.', 'N billing.exposure private'],
    [
      'The only public entry points are the gateway and the storefront.',
      'N billing.exposure private; N kafka.exposure private; N notifier.exposure private; N order-service.exposure private; N postgres.exposure private; N redis.exposure private; N shipping.exposure private',
    ],
    [
      'billing has no auth of its own, so it can never be put on a LoadBalancer or the ingress',
      'N billing.exposure private',
    ],
    [
      'Postgres is not to be reachable from outside the cluster under any circumstances.',
      'N postgres.exposure private',
    ],
    ["the notifier doesn't need to be reachable from the internet and shouldn't be", 'N notifier.exposure private'],
    ['redis and kafka: internal only', 'N kafka.exposure private; N redis.exposure private'],
    [
      'We must never expose the order service externally; all traffic comes in through the gateway.',
      'N order-service.exposure private',
    ],
    ['Make sure nobody can get at Postgres from the internet.', 'N postgres.exposure private'],
    ['no NodePorts or LoadBalancers for the databases', 'N database.exposure private'],
    ['Shipping should only be accessible within the cluster.', 'N shipping.exposure private'],
    ['the billing service is for internal use only, never route to it from the ingress', 'N billing.exposure private'],
    [
      'In k8s, only the gateway gets an Ingress. Everything else is ClusterIP.',
      'N billing.exposure private; N kafka.exposure private; N notifier.exposure private; N order-service.exposure private; N postgres.exposure private; N redis.exposure private; N shipping.exposure private; N storefront.exposure private',
    ],
    ['billing handles card data so it stays off the public ingress', 'N billing.exposure private'],
    ['The Postgres service must never be of type LoadBalancer or NodePort.', 'N postgres.exposure private'],
    ["kafka shouldn't be reachable by anyone outside the cluster", 'N kafka.exposure private'],
    ["Don't ever give redis an external IP.", 'N redis.exposure private'],
    ['The notifier has no public surface and should never get one.', 'N notifier.exposure private'],
    ['billing is only reachable through the gateway', 'N billing.exposure private; N billing.owner gateway'],
    ['The internet has no business reaching billing.', 'N billing.exposure private'],
    ['Billing is back-office only and must stay unreachable from outside.', 'N billing.exposure private'],
    ['hide kafka from the outside world', 'N kafka.exposure private'],
    ['No host ports on postgres.', 'N postgres.exposure private'],
  ]);
});
