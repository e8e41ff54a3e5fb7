import assert from 'node:assert/strict';
import { pageHtml } from '../../../../src/editor/diagram/page';

const POLICY = /Content-Security-Policy" content="([^"]*)"/;

function policy(): string[] {
  return POLICY.exec(pageHtml({ surface: 'tab', cspSource: 'own:', script: 'a.js', style: 'a.css' }))![1]!.split('; ');
}

describe("the webview's page", () => {
  it('allows nothing by default, and nothing unsafe', () => {
    assert.equal(policy()[0], "default-src 'none'");
    const sources = policy().flatMap((directive) => directive.split(' ').slice(1));
    assert.deepEqual(
      new Set(sources.filter((source) => !source.startsWith("'nonce-"))),
      new Set(["'none'", 'own:', 'data:']),
    );
  });

  it('has a new nonce each time', () => assert.notDeepEqual(policy(), policy()));
});
