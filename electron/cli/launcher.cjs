#!/usr/bin/env node
// These race native programs, and Node's loader of ES modules would take up to a fifth of their
// time. So each also comes as a single CommonJS file.
const [command] = process.argv.slice(2);
if (command === 'build' || command === 'check') module.require(`./${command}.cjs`);
else import('./cli.js');
