/* eslint-disable @typescript-eslint/no-require-imports */
// A mocha reporter that also writes the counts to a file. It does so only at the very end, so a missing file
// gives away a run that died halfway, whatever its exit code.
const { writeFileSync } = require('node:fs');
const { Mocha } = require('mocha');

module.exports = function TallyReporter(runner, options) {
  const { file, style = 'spec' } = options.reporterOption;
  new Mocha.reporters[style](runner, options);
  runner.once('end', () => {
    writeFileSync(file, JSON.stringify({ passed: runner.stats.passes, failed: runner.stats.failures }));
  });
};
