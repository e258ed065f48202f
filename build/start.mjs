import { ensureDependencies } from './dependencies.mjs';

ensureDependencies();
await import('./build.mjs');
await import('./launch.mjs');
