/** Nouns that say what sort of thing a name is. They are matched in the plural too. */
export const NOUNS = {
  running: `service, microservice, micro-service, app, application, server, container, process, component, pod, backend,
    worker, job, daemon, deployment, side, thing, one, project, api, gateway, frontend, site, portal, dashboard, ui, load balancer`,
  folder: `layer, module, folder, directory, dir, package, namespace, code, codebase, tier, part, class, file, logic,
    handler, function, crate, tree, stuff, implementation, context, subsystem, model, entity, object`,
  library: `library, lib, package, sdk, client, driver, gem, crate, dependency, dep, framework, module, api, template,
    binding, wrapper, annotation`,
  store: `database, db, instance, cluster, server, store, datastore, broker, cache, queue, bucket, port, box, bus`,
  table: `table, collection, row, record, schema`,
  topic: `topic, event, message, queue, channel, stream, subject, exchange, routing key`,
  /** "Stripe calls" and "database access" stand for Stripe and the database. */
  act: `call, access, usage, use, import, query, connection, request, traffic, dependency, interaction,
    communication, comms, reference, operation, read, write`,
  /** To have these is to reach the thing: "a Stripe key". */
  means: `key, api key, credential, creds, url, hostname, connection string`,
  /** What is said of these is said of the product: "burned by its pricing". */
  offer: `pricing, price, licence, license, account, contract, deal, subscription, term, bill, household`,
  /** Whatever one part may send another: saying it narrows nothing. */
  payload: `anything, work, data, request, job, task, message, event, stuff, thing, code, something, command, result`,
  /** Alone, they stand for whichever part: "no other service". */
  anyPart: `service, microservice, app, component, module, part, layer, place, package, one, file, folder, container,
    process, thing, code, class, feature, project`,
  /** Subjects that are never a part. */
  nonPart: `test, spec, user, people, customer, dev, developer, agent, ci, script, human, member, admin, log, secret,
    password, pii, error, claude, data`,
  /** They add nothing to the name before them: "billing's job", "a Postgres shop". */
  turf: `job, turf, responsibility, business, domain, territory, concern, problem, department, house, shop`,
  rule: `rule, ban, embargo, restriction, constraint, policy, decision, requirement, limitation, convention, guideline`,
} as const;
