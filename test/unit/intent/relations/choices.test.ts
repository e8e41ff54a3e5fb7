import { checkRules } from '../check';
import { BANK, CLINIC, SHOP } from '../projects';

describe('a chosen technology', () => {
  checkRules(SHOP, [
    ['we decided for rabbitmq', 'D sys.queue rabbitmq'],
    ["it's Drizzle from now on", 'D sys.orm drizzle'],
    ['pino yes, winston no', 'D sys.logging-library pino>winston; X sys winston'],
    ['winston lost to pino', 'D sys.logging-library pino>winston; X sys winston'],
    ['logging with pino instead of winston', 'D sys.logging-library pino>winston; X sys winston'],
    ['Prisma or Drizzle? Drizzle.', 'D sys.orm drizzle'],
    ['decision: NATS', 'D sys.queue nats'],
    ['I was debating between joi and valibot, going valibot', 'D sys.validation-library valibot>joi; X sys joi'],
    ['We are moving away from moment towards date-fns', 'D sys.dates date-fns>moment; X sys moment'],
    ['Use Kafka, not RabbitMQ.', 'D sys.queue kafka>rabbitmq; X sys rabbitmq'],
    ['we picked postgres over mysql', 'D sys.database postgres>mysql; X sys mysql'],
    ['Stripe is our payment provider.', 'D sys.payments stripe'],
    ['all messaging goes through kafka', 'D sys.queue kafka'],
    ["We're a Postgres shop.", 'D sys.database postgres'],
    ['use httpx instead of requests in billing', 'D billing.http-client httpx>requests; X billing requests'],
    ['We looked at both RabbitMQ and Kafka and went with Kafka.', 'D sys.queue kafka>rabbitmq; X sys rabbitmq'],
    ['Postgres for everything.', 'D sys.database postgres'],
    ['Kafka is the one and only broker here.', 'D sys.queue kafka'],
    ["our database is postgres and that's not changing", 'D sys.database postgres'],
    ['For SMS we use Twilio.', 'D sys.sms twilio'],
    ["we're committed to stripe", 'D sys.payments stripe'],
    ['Caching is done with Redis.', 'D sys.cache redis'],
    ['Decision: Jackson for JSON, not Gson.', 'D sys.serialization jackson>gson; X sys gson'],
    ['I prefer zustand to redux, so use that', 'D sys.state-library zustand>redux; X sys redux'],
    ['Go with date-fns rather than moment.', 'D sys.dates date-fns>moment; X sys moment'],
    ["We've migrated from Memcached to Redis.", 'D sys.cache redis>memcached; X sys memcached'],
    ['We chose Kafka over RabbitMQ and SQS.', 'D sys.queue kafka>rabbitmq; X sys rabbitmq; X sys sqs'],
    ['Payments go through Stripe, full stop.', 'D sys.payments stripe'],
    ["We're standardizing on Jackson.", 'D sys.serialization jackson'],
    ['the http client is httpx', 'D sys.http-client httpx'],
    ['Twilio handles all our SMS.', 'D sys.sms twilio'],
    ['Redis is the only cache we run.', 'D sys.cache redis'],
    ['Our stack is Postgres, Redis and Kafka.', 'D sys.cache redis; D sys.database postgres; D sys.queue kafka'],
    ['Migrations are done with Flyway.', 'D sys.migrations flyway'],
    ["Texts are Twilio's job here, we have a contract.", 'D sys.sms twilio'],
    ["we're a kafka house", 'D sys.queue kafka'],
    ['Stripe is how we take money.', 'D sys.payments stripe'],
    ['The decision on the broker is made: Kafka.', 'D sys.queue kafka'],
    ['We tried both Gson and Jackson, and Jackson came out on top.', 'D sys.serialization jackson>gson; X sys gson'],
    ['It came down to Adyen or Stripe and we picked Stripe.', 'D sys.payments stripe>adyen; X sys adyen'],
  ]);

  checkRules(CLINIC, [
    ['no raw requests calls, use httpx', 'D sys.http-client httpx>requests; X sys requests'],
    ['Celery is what we use for background jobs.', 'D sys.job-queue celery'],
    ['Stick with the Django ORM, no SQLAlchemy.', 'D sys.orm django-orm>sqlalchemy; X sys sqlalchemy'],
    ['httpx everywhere, not requests', 'D sys.http-client httpx>requests; X sys requests'],
  ]);

  checkRules(BANK, [
    ['we use flyway rather than liquibase', 'D sys.migrations flyway>liquibase; X sys liquibase'],
    ["we're on MySQL and staying on it, no Mongo", 'D sys.database mysql>mongodb; X sys mongodb'],
  ]);
});
