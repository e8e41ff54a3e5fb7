import assert from 'node:assert/strict';
import { check, deployment, scan, server } from './check';

describe('deployments that are templates', () => {
  it('Terraform, with the defaults of its variables and its locals', async () => {
    const { nodes } = await scan({
      'infra/variables.tf': `
        variable "engine" { default = "aurora-mysql" }
        variable "app" { default = "shop" }
        locals { worker_name = "\${var.app}-packer" }`,
      'infra/main.tf': `
        resource "aws_rds_cluster" "orders" { engine = var.engine }
        resource "aws_lambda_function" "this" { function_name = local.worker_name }`,
    });
    assert.deepEqual(
      nodes.slice(1).map(({ id, tech }) => [id, tech]),
      [
        ['orders', 'mysql'],
        ['shop-packer', undefined],
      ],
    );
  });

  it('a Helm chart that ranges over its services', () =>
    check(
      {
        'chart/Chart.yaml': 'name: shop',
        'chart/values.yaml': `
          services:
            cart: { env: { STOCK_URL: 'http://stock' } }
            stock: { image: { repository: acme/stock }, env: [{ name: CACHE, value: 'redis://memo' }] }
            memo: { image: redis }
            old: { image: acme/old, enabled: false }
            http: { port: 80 }`,
        ...server('cart'),
      },
      'cart memo stock',
      'cart>stock stock>memo',
    ));

  it('kustomize, with its images and inline patches', async () => {
    const { nodes, connections } = await scan({
      'base/all.yaml':
        ['cart', 'stock', 'till'].map((name) => deployment(name, `acme/${name}`)).join('') +
        deployment('memo', 'placeholder:1'),
      'live/kustomization.yaml': `
        resources: [../base]
        images: [{ name: placeholder, newName: redis }]
        patches:
          - target: { name: cart }
            patch: |-
              - { op: add, path: /spec/template/spec/containers/0/env/-, value: { name: A_URL, value: 'http://stock' } }
          - patch: |-
              kind: Deployment
              metadata: { name: till }
              spec: { template: { spec: { containers: [{ env: [{ name: B_URL, value: 'http://cart' }] }] } } }`,
    });
    assert.equal(nodes.find(({ id }) => id === 'memo')?.tech, 'redis');
    assert.deepEqual(
      connections.map(({ id, evidence }) => `${id} ${evidence[0]!.line}`),
      ['cart>stock 6', 'till>cart 10'],
    );
  });

  it('SAM, whose functions of one folder are one part', () =>
    check(
      {
        'template.yaml': `
          Globals: { Function: { Environment: { Variables: { TABLE: !Ref Stock } } } }
          Resources:
            Stock: { Type: AWS::DynamoDB::Table }
            Orders: { Type: AWS::SQS::Queue }
            OrdersDLQ: { Type: AWS::SQS::Queue }
            List: { Type: AWS::Serverless::Function, Properties: { CodeUri: packer/ } }
            Pack:
              Type: AWS::Serverless::Function
              Properties:
                CodeUri: packer/
                Events: { New: { Type: SQS, Properties: { Queue: !GetAtt Orders.Arn } } }`,
        'packer/app.py': 'import json',
      },
      'orders packer stock',
      'orders>packer packer>stock',
    ));

  it('a Serverless Framework service', () =>
    check(
      {
        'serverless.yml': `
          service: notes
          functions:
            list: { handler: list.main, environment: { TABLE: { Ref: Pages } } }
          resources:
            Resources:
              Pages: { Type: AWS::DynamoDB::Table }`,
        'list.js': 'import "./a.js";',
      },
      'notes pages',
      'notes>pages',
    ));
});
