import { checkRules } from '../check';
import { BANK, CLINIC, SHOP } from '../projects';

describe('sole use', () => {
  checkRules(SHOP, [
    ['Centralise all Twilio usage in the notifier', 'N twilio.owner notifier'],
    ['Twilio: notifier only.', 'N twilio.owner notifier'],
    ["Texts go via the notifier; don't use Twilio elsewhere", 'N twilio.owner notifier'],
    ['every Stripe call has to originate in billing', 'N stripe.owner billing'],
    ['for audit purposes Stripe may only be called from billing', 'N stripe.owner billing'],
    ['only billing talks to Stripe', 'N stripe.owner billing'],
    ['Stripe is only ever called from billing.', 'N stripe.owner billing'],
    ['billing is the only service that may use the Stripe SDK', 'N stripe.owner billing'],
    ['The only thing that should talk to Twilio is the notifier', 'N twilio.owner notifier'],
    ['nobody but the notifier sends anything to twilio', 'N twilio.owner notifier'],
    ['all twilio calls go through the notifier', 'N twilio.owner notifier'],
    ['No service other than billing may touch the invoices table.', 'N invoices-table.owner billing'],
    ['billing owns the invoices and refunds tables', 'N invoices-table.owner billing; N refunds-table.owner billing'],
    ['the orders table belongs to the order service', 'N orders-table.owner order-service'],
    ['Only the order service writes to the orders table.', 'N orders-table.writer order-service'],
    ['only orders may publish order.placed', 'N order-placed-topic.producer order-service'],
    ["Don't use Stripe outside of billing.", 'N stripe.owner billing'],
    ['keep all the stripe stuff in billing', 'N stripe.owner billing'],
    ['Redis is for the gateway only', 'N redis.owner gateway'],
    ['billing talks to stripe. nobody else does.', 'N stripe.owner billing'],
    ['Anything that needs Twilio has to go through the notifier.', 'N twilio.owner notifier'],
    ['shipping must never write to the orders table', 'X shipping>orders-table write'],
    ["stripe is billing's job, nobody else should be importing it", 'N stripe.owner billing'],
    ['Billing is the single point of contact with Stripe.', 'N stripe.owner billing'],
    [
      'If another service needs something from Stripe it asks billing. Only billing holds the Stripe client.',
      'N stripe.owner billing',
    ],
    [
      'SMS goes out through the notifier and nowhere else, so no Twilio in any other service.',
      'N twilio.owner notifier',
    ],
    ['Twilio must only be used by the notifier.', 'N twilio.owner notifier'],
    ['The invoices table is private to billing.', 'N invoices-table.owner billing'],
    ["the refunds table is billing's, other services have to go through its API", 'N refunds-table.owner billing'],
    ['Nobody reads the shipments table except shipping.', 'N shipments-table.owner shipping'],
    ['Writes to the orders table only ever come from the order service.', 'N orders-table.writer order-service'],
    [
      'order.cancelled is published by the order service and only the order service',
      'N order-cancelled-topic.producer order-service',
    ],
    ['the order service is the sole producer of order.placed', 'N order-placed-topic.producer order-service'],
    ['Only the notifier consumes invoice.paid', 'N invoice-paid-topic.consumer notifier'],
    ['nothing else should be writing to invoices, just billing', 'N invoices-table.writer billing'],
    ['redis belongs to the gateway. hands off for everyone else', 'N redis.owner gateway'],
    ["Other services must not touch billing's invoices table.", 'N invoices-table.owner billing'],
    ['For PCI reasons, billing and billing alone talks to Stripe.', 'N stripe.owner billing'],
    ['Stripe access is restricted to billing.', 'N stripe.owner billing'],
    ["I want exactly one service talking to Twilio, and that's the notifier.", 'N twilio.owner notifier'],
    ['Twilio lives behind the notifier.', 'N twilio.owner notifier'],
    ['If you need to send an SMS, go through the notifier. Never call Twilio directly.', 'N twilio.owner notifier'],
    ["Don't call Stripe directly, use the billing service.", 'N stripe.owner billing'],
    [
      'the shipments table is owned by shipping and no one else may read or write it',
      'N shipments-table.owner shipping',
    ],
    ['Anyone can read invoices but only billing writes to that table.', 'N invoices-table.writer billing'],
    [
      'Only order-service is allowed to produce to the order.placed topic.',
      'N order-placed-topic.producer order-service',
    ],
    ['no one but billing emits invoice.paid', 'N invoice-paid-topic.producer billing'],
    ['Only the gateway may call billing.', 'N billing.owner gateway'],
    ['All requests to the order service have to come through the gateway.', 'N order-service.owner gateway'],
    ["I know it's tempting but don't let billing publish to kafka", 'X billing>kafka produce'],
    ['Per ADR-7, only billing may use Stripe.', 'N stripe.owner billing'],
    ['There is exactly one place that knows about Stripe: billing.', 'N stripe.owner billing'],
    ["The invoices table is billing's turf. Everyone else keeps out.", 'N invoices-table.owner billing'],
    ['order.placed comes from the order service and nowhere else', 'N order-placed-topic.producer order-service'],
    ['billing has a monopoly on the refunds table', 'N refunds-table.owner billing'],
    ["Redis is the gateway's private toy, no other service gets to use it.", 'N redis.owner gateway'],
    ['Stripe stuff = billing only', 'N stripe.owner billing'],
  ]);

  checkRules(CLINIC, [
    ['Only the payments app is allowed to import stripe.', 'N stripe.owner payments'],
    ['twilio only gets used in reminders/sms.py', 'N twilio.owner reminders/sms-py'],
    ['Everything Stripe-related lives in payments/gateway.py.', 'N stripe.owner payments/gateway-py'],
    ["don't import twilio anywhere other than the reminders app", 'N twilio.owner reminders'],
    ['anything that talks to twilio belongs in reminders', 'N twilio.owner reminders'],
    ['only the patients app touches the patients table', 'N patients-table.owner patients'],
  ]);

  checkRules(BANK, [
    ['repositories are only called from services', 'N java/com/bank/repository.owner java/com/bank/service'],
    ['database access belongs in the repository layer', 'N database.owner java/com/bank/repository'],
    [
      'reporting is read-only, it must never write to the accounts table',
      'X java/com/bank/reporting>accounts-table write',
    ],
    ['All SQL goes in the repository package.', 'N database.owner java/com/bank/repository'],
    ['Only classes in infrastructure can use the RabbitMQ client.', 'N rabbitmq.owner java/com/bank/infrastructure'],
    [
      'Nothing outside the infrastructure package may use RabbitTemplate.',
      'N rabbitmq.owner java/com/bank/infrastructure',
    ],
    [
      'reporting only reads. It must not write to the transfers table.',
      'X java/com/bank/reporting>transfers-table write',
    ],
  ]);
});
