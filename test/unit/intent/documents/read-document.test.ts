import assert from 'node:assert/strict';
import { documentKindOf } from '../../../../src/intent/documents/document-kinds';
import { readDocument } from '../../../../src/intent/documents/read-document';
import { atomLine } from '../../../../src/model/atom-line';
import { observation } from '../../support/designs';

const VOCABULARY = {
  ...observation(['shop', 'orders']),
  folders: ['shop', 'shop/src', 'orders'],
  tables: [],
  topics: [],
};

function check(file: string, text: string, expected: string[]): void {
  const atoms = readDocument(file, text, VOCABULARY);
  assert.deepEqual(
    atoms.map((atom) => `${atom.where?.line}: ${atomLine(atom)}`),
    expected,
  );
  assert.ok(atoms.every(({ proposed, source }) => proposed && source === 'doc'));
}

describe('documentKindOf', () => {
  const kinds = {
    record: ['docs/adr/0001-x.md', 'doc/architecture/decisions/2.md', 'ADR-7-queue.md'],
    instructions: [
      'AGENTS.md',
      'shop/CLAUDE.md',
      '.cursorrules',
      '.cursor/rules/a/b.mdc',
      '.github/copilot-instructions.md',
    ],
    undefined: [
      '.agents/skills/react/AGENTS.md',
      'README.md',
      'docs/adr/README.md',
      'docs/adr/adr-template.md',
      'docs/address.md',
      'src/decisions/a.ts',
    ],
  };
  for (const [kind, paths] of Object.entries(kinds)) {
    it(`knows what is ${kind}`, () =>
      assert.deepEqual(
        paths.filter((path) => String(documentKindOf(path)) !== kind),
        [],
      ));
  }
});

describe('a decision record', () => {
  const record = (status: string) =>
    `# 4. Messaging\n\n## Status\n\n${status}\n\n## Context\n\nWe use NATS today.\n\n## Decision\n\nWe will use Kafka.\n\n### Consequences\n\nNo Redis.\n`;

  it('gives its decision, not its context or consequences', () =>
    check('adr/4.md', record('Accepted'), ['13: D sys.queue kafka']));

  it('stands when it supersedes another', () =>
    check('adr/4.md', record('Accepted. Supersedes ADR 2'), ['13: D sys.queue kafka']));

  for (const status of [
    'Superseded by [9](9.md)',
    'Rejected',
    '**Deprecated**',
    'Proposed',
    '~~Accepted~~ Withdrawn',
  ]) {
    it(`gives nothing when it is ${status}`, () => check('adr/4.md', record(status), []));
  }

  it('finds the status in front matter, a line or a table', () => {
    for (const head of [
      '---\nstatus: rejected\n---\n# T\n',
      '# T\n\n* **Status:** superseded\n',
      '# T\n\n| Status | Rejected |\n',
    ]) {
      check('adr/4.md', `${head}\n## Decision\n\nWe will use Kafka.\n`, []);
    }
  });

  it('reads a chosen option, not those considered', () =>
    check(
      'adr/5.md',
      '# Store\r\n\r\n## Considered Options\r\n\r\n* Use MySQL\r\n\r\n## Decision Outcome\r\n\r\nChosen option: "CockroachDB", because it scales.\r\n',
      ['9: D sys.database cockroachdb'],
    ));
});

describe('instructions for an agent', () => {
  it('give their rules, but no style, examples, quotations or comments', () =>
    check(
      'AGENTS.md',
      '# Rules\n\n- Never use tabs.\n- **Never** use\n  MySQL.\n\n```\nNever use Kafka.\n```\n\n> No Redis.\n\n<!-- No NATS. -->\n',
      ['4: X sys mysql'],
    ));

  it('give no rule for a description, a function in backticks or a part that is not named', () =>
    check(
      'AGENTS.md',
      [
        'It owns the channel between shop and orders.',
        'Do NOT use `current_user`.',
        'Requires Redis on localhost.',
        'Pass data in attributes, not inline JavaScript.',
        '`lib/` holds the helpers:\n\n- No Kafka imports',
        'Never import `orders` from `shop`.',
      ].join('\n\n'),
      ['13: X shop>orders direct-access'],
    ));

  it('turn a list of things not to do into bans', () =>
    check('CLAUDE.md', "## Don't\n\n- Use Kafka\n\nNever use:\n\n- MySQL\n", ['3: X sys kafka', '7: X sys mysql']));

  it('hold only in their folder, or under their globs', () => {
    check('shop/AGENTS.md', 'Never use Redis.', ['1: X shop redis']);
    check('.cursor/rules/a.mdc', '---\nglobs: shop/src/**/*.{ts,tsx}\n---\nNever use Redis.', ['4: X shop/src redis']);
    check('.cursor/rules/a.mdc', '---\nglobs: "**/*.ts"\n---\nNever use Redis.', ['4: X sys redis']);
  });
});
