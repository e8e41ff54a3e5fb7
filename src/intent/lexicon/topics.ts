/** Words by what they are about. They let the classifier judge a word that its examples never used. */
export const TOPICS = {
  versioning: `commit push pull pr branch rebase merge squash stash diff git tag revert undo conflict changelog cherry
    amend gitignore github gitlab upstream blame`,
  testing: `test spec suite pytest junit jest mocha vitest coverage mock stub fixture snapshot flaky assertion assert e2e
    testcontainers mockito cypress playwright seed fake dummy sample`,
  tooling: `lint linter eslint prettier format formatter gofmt black ruff mypy flake8 checkstyle spotless tsc compile compiler
    npm yarn pnpm pip poetry maven mvn gradle make makefile ide vscode intellij editor terminal lockfile venv virtualenv ci
    bump upgrade patch version install reinstall regenerate kubectl minikube laptop local locally dev staging localhost`,
  operating: `run rerun restart reboot kill tail flush clear purge rebuild redeploy grep print curl ssh exec check look find
    list count inspect debug investigate try paste copy reset wipe truncate rollback`,
  wording: `readme doc docs documentation docstring javadoc comment typo spelling misspelled wording heading title label text
    sentence paragraph link summary summarise summarize standup rename name naming note todo`,
  styling: `button color colour font padding margin border shadow icon css style spacing align center centre bold italic
    width height narrow wide wider darker lighter red blue green grey gray modal dropdown tooltip spinner header footer
    sidebar navbar logo hover px pixel left right above below top bottom placeholder checkbox favicon banner layout tab`,
  syntax: `variable var function method class line loop statement argument parameter param constant enum field getter setter
    constructor regex string null undefined none type hint annotation import indentation whitespace unused dead helper
    lambda ternary comprehension callback promise await switch condition file signature return refactor simplify tidy inline`,
  failing: `bug fix error exception fail failure broken break crash traceback stacktrace warning wrong blank stuck hang
    complain throw refused 404 500 502 403 401 npe panic leak weird slow missing off wedged`,
  chatting: `thanks thank thx cheers hi hello hey morning night bye lol haha nice great perfect awesome cool sorry oops brb
    lunch coffee meeting tomorrow yesterday weekend ok okay yes yeah yep nope hmm ugh wow`,
  parts: `service microservice worker gateway queue broker cache database db replica warehouse pipeline portal app backend
    frontend cdn proxy balancer scheduler cron job consumer producer topic bucket storage index layer module component
    lambda sidecar dashboard webhook websocket api endpoint bff monolith server client bot engine system platform
    integration provider cluster shard outbox stream subsystem store`,
  features: `login signup sso oauth oidc saml auth authentication payment billing subscription notification sms email push
    search chat upload export import report analytics recommendation survey invoice reminder alert feed tracking feature
    realtime live mobile ios android admin crm erp`,
  shaping: `add build create introduce implement integrate connect hook wire split extract carve merge fold combine
    consolidate replace swap switch migrate move remove drop ditch retire decommission rip separate own dedicated new
    offload stream publish subscribe sync route serve decouple front between behind instead`,
  qualities: `latency throughput uptime availability downtime sla slo rpo rto p50 p90 p95 p99 percentile concurrent peak scale
    load traffic capacity budget cost durable consistent consistency idempotent stale ordering stateless compatible
    compatibility backwards offline immutable unique atomic isolated isolation resilient survive tolerate degrade
    timeout retry limit cap capped maximum max minimum exceed accessible wcag duplicate twice lose loss`,
  governing: `gdpr hipaa pci soc compliance compliant legal law regulation regulator audit auditor auditable policy contract
    privacy pii personal sensitive secret credential encrypt encrypted encryption tls retain retained retention residency
    eu licence license licensed gpl consent tenant requirement rule principle anonymise anonymize mask redact plaintext`,
  measures: `ms millisecond second sec minute min hour day week month year kb mb gb tb percent million billion thousand rps qps
    tps dollar euro nines daily monthly`,
  architecture: `architecture architectural design diagram layering boundary agreed decided settled plan planned canvas box node
    structure`,
} as const;
