/** The entry point of the bundle that holds `wadwright check` alone; see `launcher.cjs`. */
import * as check from './commands/check';
import { runProgram } from './program';

runProgram({ check: () => Promise.resolve(check) });
