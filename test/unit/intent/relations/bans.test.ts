import { checkRules } from '../check';
import { BANK, CLINIC, SHOP } from '../projects';

describe("a banned technology", () => {
checkRules(SHOP, [
["no MongoDB", "X sys mongodb"],
["We don't use GraphQL here.", "X sys graphql"],
["lombok is banned", "X sys lombok"],
["please avoid moment.js", "X sys moment"],
["Stay away from Firebase.", "X sys firebase"],
["I never want to see jQuery in this repo", "X sys jquery"],
["do NOT add elasticsearch", "X sys elasticsearch"],
["Cassandra is not an option.", "X sys cassandra"],
["stop using lodash", "X sys lodash"],
["no lodash, underscore or ramda", "X sys lodash; X sys ramda; X sys underscore"],
["Security has vetoed Auth0.", "X sys auth0"],
["Legal says we can't use Google Analytics.", "X sys google-analytics"],
["don't use axios in the storefront", "X storefront axios"],
["billing must not use sqlalchemy", "X billing sqlalchemy"],
["no redis in shipping", "X shipping redis"],
["never use `left-pad`", "X sys left-pad"],
["dont use mongdb or dynamo", "X sys dynamodb; X sys mongodb"],
["the go one must stay away from redis", "X shipping redis"],
["We got burned by Mongo at my last place, so it's not coming anywhere near this project.", "X sys mongodb"],
["Not a fan of Lombok, please don't bring it in.", "X sys lombok"],
["Hard rule: no Lombok. Write the getters.", "X sys lombok"],
["i hate moment. dont use it", "X sys moment"],
["Firebase is a no-go for compliance reasons.", "X sys firebase"],
["whatever you do don't reach for celery", "X sys celery"],
["We won't be using Elasticsearch.", "X sys elasticsearch"],
["Ops refuses to run Cassandra, so that's out.", "X sys cassandra"],
["let's not introduce rabbitmq", "X sys rabbitmq"],
["Add search to the order list, but without Elasticsearch.", "X sys elasticsearch"],
["I'd like to keep GraphQL out of this codebase.", "X sys graphql"],
["guava is not to be used", "X sys guava"],
["We're not allowed to use MySQL because of licensing.", "X sys mysql"],
["pandas has no place in billing", "X billing pandas"],
["Nobody should be adding jQuery.", "X sys jquery"],
["dynamodb? absolutely not", "X sys dynamodb"],
["Things we don't use: lodash, moment, axios", "X sys axios; X sys lodash; X sys moment"],
["we don't do ORMs", "X sys orm"],
["No new databases. Postgres is enough.", "X sys another-database"],
["we evaluated nats and rejected it", "X sys nats"],
["The team voted against Redux.", "X sys redux"],
["Datadog is too expensive, we're not going to use it.", "X sys datadog"],
["Lombok's not welcome in this repo.", "X sys lombok"],
["I'm banning Guava.", "X sys guava"],
["we have a strict no-ORM policy", "X sys orm"],
["Anything but Mongo.", "X sys mongodb"],
["Our CTO won't allow Firebase.", "X sys firebase"],
["Procurement rejected Datadog, so we can't have it.", "X sys datadog"],
["I'd prefer we didn't use Redux.", "X sys redux"],
["Let's steer away from GraphQL.", "X sys graphql"],
["Absolutely no jQuery.", "X sys jquery"],
["Under no circumstances add Elasticsearch.", "X sys elasticsearch"],
["Memcached isn't approved here.", "X sys memcached"],
["pls no celery", "X sys celery"],
["Don't even think about using MongoDB.", "X sys mongodb"],
["We are never going back to RabbitMQ.", "X sys rabbitmq"],
["We dropped Cassandra last year and it's not coming back.", "X sys cassandra"],
["In billing we don't use requests.", "X billing requests"],
["For the Go service, no GORM.", "X shipping gorm"],
["GORM is fine elsewhere but not in shipping.", "X shipping gorm"],
["We considered Elasticsearch but went with Postgres full-text search instead.", "X sys elasticsearch"]
]);

checkRules(CLINIC, [
["no pandas in this project, it's too heavy", "X sys pandas"],
["Views should be thin: no ORM queries in views.", "X views orm"]
]);

checkRules(BANK, [
["the domain package must be free of Spring", "X java/com/bank/domain spring-boot"],
["The domain model stays framework-free: no Spring, no JPA.", "X java/com/bank/domain jpa; X java/com/bank/domain spring-boot"]
]);
});
