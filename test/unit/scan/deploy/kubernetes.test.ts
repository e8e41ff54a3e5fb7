import { check } from './check';

describe('Kubernetes manifests', () => {
  it('give the main container of each workload, across documents', () =>
    check(
      'k8s/cart.yaml',
      `
      kind: Deployment
      metadata: { name: cart, namespace: shop }
      spec:
        template:
          metadata: { labels: { app: cart } }
          spec:
            containers:
              - { name: sidecar, image: envoy }
              - name: cart
                image: shop/cart:1
                envFrom: [{ configMapRef: { name: shared } }]
                env: [{ name: DB_HOST, valueFrom: { configMapKeyRef: { key: db } } }]
      ---
      kind: Service
      metadata: { name: cart-svc }
      spec:
        selector: { app: cart }
        type: NodePort
      ---
      kind: ConfigMap
      metadata: { name: shared }
      data: { REDIS_URL: 'redis://cache' }
      ---
      kind: Secret
      metadata: { name: keys }
      stringData: { HIDDEN_URL: 'https://hidden.test' }`,
      [
        {
          kind: 'workload',
          name: 'cart',
          image: 'shop/cart:1',
          labels: ['app=cart'],
          networks: ['shop'],
          configSets: ['shared'],
        },
        { kind: 'config', of: 'cart', key: 'DB_HOST', value: '${db}' },
        { kind: 'service', name: 'cart-svc', selector: ['app=cart'], type: 'NodePort', line: 18 },
        { kind: 'config', set: 'shared', key: 'REDIS_URL', value: 'redis://cache' },
      ],
    ));

  it('give the routes that let traffic in, and no others', () =>
    check(
      'routes.yaml',
      `
      kind: Ingress
      metadata: { name: shop }
      spec:
        rules:
          - host: shop.test
            http: { paths: [{ path: /api, backend: { service: { name: api } } }] }
      ---
      kind: HTTPRoute
      metadata: { name: site }
      spec: { rules: [{ matches: [{ path: { value: / } }], backendRefs: [{ name: web }] }] }
      ---
      kind: VirtualService
      metadata: { name: inside }
      spec: { http: [{ route: [{ destination: { host: cart } }] }] }`,
      [
        { kind: 'forward', entry: 'Ingress shop', host: 'shop.test', path: '/api', target: 'api', line: 6 },
        { kind: 'forward', entry: 'HTTPRoute site', path: '/', target: 'web' },
      ],
    ));

  it('give network policies', () =>
    check(
      'policy.yaml',
      `
      kind: NetworkPolicy
      metadata: { name: db }
      spec:
        podSelector: { matchLabels: { app: db } }
        ingress: [{ from: [{ podSelector: { matchLabels: { app: api } } }] }]`,
      [{ kind: 'policy', name: 'db', selector: ['app=db'], from: [['app=api']] }],
    ));

  it('give kustomize overlays', () =>
    check(
      'k8s/prod/kustomization.yaml',
      `
      namespace: shop
      resources: [../base]
      configMapGenerator: [{ name: env, literals: [DB_HOST=db] }]`,
      [
        { kind: 'overlay', namespace: 'shop', resources: ['k8s/base'], optional: false },
        { kind: 'config', set: 'env', key: 'DB_HOST', value: 'db' },
      ],
    ));
});

describe('Helm charts', () => {
  it('give their subcharts', () =>
    check('chart/Chart.yaml', 'name: shop\ndependencies: [{ name: redis, alias: cache }]', [
      { kind: 'chart', name: 'shop' },
      { kind: 'workload', platform: 'helm', name: 'cache', image: 'redis' },
    ]));

  it('give the resources of a template on their own lines', () =>
    check(
      'chart/templates/api.yaml',
      `
      {{- if .Values.api.enabled }}
      {{/* Two
      lines */}}
      kind: Deployment
      metadata:
        name: {{ include "shop.fullname" . }}-api
        labels: {{- include "shop.labels" . | nindent 4 }}
      spec:
        template:
          spec:
            containers:
              - image: "{{ .Values.api.image }}:{{ .Chart.AppVersion }}"
      {{- end }}`,
      [{ kind: 'workload', name: '${.}-api', image: '${.api.image}:${}', line: 6 }],
    ));
});
