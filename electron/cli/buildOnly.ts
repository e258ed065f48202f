/** The entry point of the bundle that holds `wadwright build` alone; see `launcher.cjs`. */
import * as build from './commands/build';
import { runProgram } from './program';

runProgram({ build: () => Promise.resolve(build) });
