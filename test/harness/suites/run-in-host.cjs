/* eslint-disable @typescript-eslint/no-require-imports */
// The extension host loads this file and calls run().
const { format } = require('node:util');
const { Mocha } = require('mocha');

exports.run = () => {
  const { bundle, tally, reporter } = JSON.parse(process.env.SMARTYPANTS_HOST_TEST);
  // The host's console does not fill in format strings.
  Mocha.reporters.Base.consoleLog = (...args) => console.log(format(...args));
  const strict = { failZero: true, forbidOnly: true, forbidPending: true };
  const mocha = new Mocha({ ...strict, timeout: 90_000, slow: 30_000, reporter, reporterOption: { file: tally } });
  return new Promise((resolve) => mocha.addFile(bundle).run(() => resolve()));
};
