import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { tallyRun, type Tally } from '../../harness/suites/tally';

async function check(reported: Tally, exitCode: number, expected: Tally): Promise<void> {
  const tally = await tallyRun(async (file) => {
    writeFileSync(file, JSON.stringify(reported));
    return exitCode;
  });
  assert.deepEqual(tally, expected);
}

describe('tallyRun', () => {
  it('counts a clean run', () => check({ passed: 3, failed: 0 }, 0, { passed: 3, failed: 0 }));
  it('counts failures, whatever the exit code', () => check({ passed: 1, failed: 2 }, 0, { passed: 1, failed: 2 }));
  it('fails a run that exits badly', () => check({ passed: 3, failed: 0 }, 1, { passed: 3, failed: 1 }));
  it('fails a run without tests', () => check({ passed: 0, failed: 0 }, 0, { passed: 0, failed: 1 }));
  it('fails a run that died with exit code 0', () =>
    assert.rejects(
      tallyRun(async () => 0),
      /ended before its tests had finished/,
    ));
});
