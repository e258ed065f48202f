#!/usr/bin/env node
// `build` races native programs, and Node's loader of ES modules would take a fifth of its time.
// So that one command also comes as a single CommonJS file.
if (process.argv[2] === 'build') module.require('./build.cjs');
else import('./cli.js');
