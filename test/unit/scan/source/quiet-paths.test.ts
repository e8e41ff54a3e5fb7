import assert from 'node:assert/strict';
import { isQuiet } from '../../../../src/scan/source/quiet-paths';

function check(expected: boolean, paths: string): void {
  for (const path of paths.trim().split(/\s+/)) assert.equal(isQuiet(path), expected, path);
}

describe('quiet paths', () => {
  it('covers tests', () =>
    check(
      true,
      `test/a.ts src/__tests__/a.ts a.spec.tsx a_test.go app/test_a.py conftest.py src/test/java/A.java
       src/Shop.UnitTests/A.cs ShopTest.kt spec/a_spec.rb e2e/compose.yaml a.stories.tsx api-tests/a.js`,
    ));

  it('covers docs, examples, generated and vendored code', () =>
    check(true, 'docs/conf.py README.md examples/a/main.go a.pb.go a_pb2_grpc.py a.min.js vendor/x/a.go dist/a.js'));

  it('takes a service or a feature for product code, whatever its name', () => {
    check(false, 'services/samples/samples/main.py src/features/vendor/page.tsx services/coverage/a.go');
    check(true, 'services/samples/tests/a.py services/tests/a.py services/billing/vendor/a.go samples/services/a.ts');
  });

  it('leaves product code alone', () =>
    check(
      false,
      `src/latest.ts src/contest/a.py Contest.java src/main/java/com/example/A.java app/docs/page.tsx .env.example
       src/main/java/org/x/samples/A.java src/documents/models.py build/compose.yaml src/generator/a.ts`,
    ));
});
