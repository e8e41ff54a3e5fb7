import type { Tier } from '../../../model/design';

/** What a part does for the others, where that decides its flows. */
export type Duty =
  'worker' | 'scheduler' | 'registry' | 'config' | 'gateway' | 'metrics' | 'dashboard' | 'tracing' | 'admin' | 'auth';

interface DutyRow {
  duty: Duty;
  label: string;
  tier: Tier;
  /** The annotations and packages that show a part to have this duty. */
  shownBy?: RegExp;
  /** Where it is run from an image: its usual name, and the catalog id of the product. */
  named?: RegExp;
  product?: string;
  /** The annotations and packages that show a part to use the one with this duty. */
  usedBy?: RegExp;
  /** The label of an arrow to it. */
  verb?: string;
}

export const DUTIES: DutyRow[] = [
  {
    duty: 'registry',
    label: 'Service registry',
    tier: 'platform',
    shownBy: /^EnableEurekaServer$|eureka-server$/,
    named: /eureka|^discovery/,
    product: 'eureka',
    usedBy: /^Enable(?:Eureka|Discovery)Client$|starter-(?:netflix-)?eureka(?:-client)?$|Discovery\.Eureka$|^eureka-js/,
    verb: 'registers',
  },
  {
    duty: 'config',
    label: 'Config server',
    tier: 'platform',
    shownBy: /^EnableConfigServer$|:spring-cloud-config-server$/,
    named: /^config-?serv/,
    product: 'spring-cloud-config',
    usedBy: /:spring-cloud-(?:starter-config|config-client)$/,
    verb: 'fetches config',
  },
  {
    duty: 'gateway',
    label: 'API gateway',
    tier: 'edge',
    shownBy: /^EnableZuul(?:Proxy|Server)$|:spring-cloud-starter-gateway|^Ocelot$|^Yarp\.ReverseProxy$/,
  },
  {
    duty: 'metrics',
    label: 'Metrics aggregator',
    tier: 'platform',
    shownBy: /^EnableTurbine\w*$/,
    usedBy: /^EnableHystrixDashboard$/,
    verb: 'reads metrics',
  },
  { duty: 'dashboard', label: 'Monitoring dashboard', tier: 'platform', shownBy: /^EnableHystrixDashboard$/ },
  {
    duty: 'tracing',
    label: 'Tracing server',
    tier: 'platform',
    shownBy: /^EnableZipkin\w*Server$/,
    product: 'zipkin',
    usedBy: /:spring-cloud-(?:starter|sleuth)-zipkin$|starter-zipkin$|:zipkin-reporter|exporter-zipkin$/,
    verb: 'traces',
  },
  {
    duty: 'admin',
    label: 'Admin console',
    tier: 'platform',
    shownBy: /^EnableAdminServer$/,
    usedBy: /:spring-boot-admin-starter-client$/,
    verb: 'registers',
  },
  {
    duty: 'auth',
    label: 'Authorization server',
    tier: 'service',
    shownBy: /^EnableAuthorizationServer$|oauth2-authorization-server$/,
    usedBy: /^Enable(?:ResourceServer|OAuth2Sso)$/,
  },
  { duty: 'worker', label: 'Background worker', tier: 'worker' },
  { duty: 'scheduler', label: 'Scheduler', tier: 'worker' },
];

/** Annotations and packages that fix the direction of a part's traffic with its broker. */
export const QUEUE_ROLES: [RegExp, 'produce' | 'consume'][] = [
  [/^Enable(?:TurbineStream|TurbineAmqp|ZipkinStreamServer)$/, 'consume'],
  [/hystrix-(?:stream|amqp)$|sleuth-stream$/, 'produce'],
];

export function dutyShownBy(signs: string[]): Duty | undefined {
  return DUTIES.find(({ shownBy }) => signs.some((sign) => shownBy?.test(sign)))?.duty;
}

export function dutyUsedBy(sign: string): Duty | undefined {
  return DUTIES.find(({ usedBy }) => usedBy?.test(sign))?.duty;
}

export function dutyRow(duty: Duty | undefined): DutyRow | undefined {
  return DUTIES.find((row) => row.duty === duty);
}

const SCHEDULER = /(?:\b|_|celery)(?:beat|scheduler|schedule|cron|clock|clockwork)(?:\b|_)/i;
const WORKER = /(?:worker|sidekiq|resque|horizon|good_job|dramatiq|qcluster|\bqueue|\bjobs|celery|consumer)s?(?:\b|_)/i;

/** The duty of one process of a code base, from its name and command. */
export function processDuty(words: string[]): Duty | undefined {
  const text = words.join(' ');
  if (SCHEDULER.test(text)) return 'scheduler';
  return WORKER.test(text.replaceAll('UvicornWorker', '')) ? 'worker' : undefined;
}
