import { runProgram, type Commands } from './program';

const COMMANDS: Commands = {
  open: () => import('./commands/open'),
  run: () => import('./commands/run'),
  ls: () => import('./commands/ls'),
  info: () => import('./commands/info'),
  build: () => import('./commands/build'),
  extract: () => import('./commands/extract'),
  pack: () => import('./commands/pack'),
  check: () => import('./commands/check'),
  probe: () => import('./commands/probe'),
  upgrade: () => import('./commands/upgrade'),
  render: () => import('./commands/render'),
  export: () => import('./commands/export'),
  import: () => import('./commands/import'),
  diff: () => import('./commands/diff'),
  convert: () => import('./commands/convert'),
};

runProgram(COMMANDS);
