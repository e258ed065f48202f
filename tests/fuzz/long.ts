/** `npm run fuzz -- [SECONDS [TARGET [FIRST_SEED]]]` gives each target that many seconds. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { ASSET_TARGETS } from './assetTargets';
import { describeFind, fuzz } from './fuzz';
import { IMPORT_TARGETS } from './importTargets';
import { MAP_TARGETS } from './mapTargets';

const FOLDER = '.cache/fuzz';
/** Bad input is to be refused within a second or two. */
const SLOW_MILLISECONDS = 3000;

const [seconds = '60', pattern = '', firstSeed = '1000'] = process.argv.slice(2);
mkdirSync(FOLDER, { recursive: true });

for (const target of [...MAP_TARGETS, ...ASSET_TARGETS, ...IMPORT_TARGETS]) {
  if (!new RegExp(pattern).test(target.name)) continue;
  let runs = 0;
  const seeds = function* () {
    const end = Date.now() + 1000 * Number(seconds);
    do yield Number(firstSeed) + runs++;
    while (Date.now() < end);
  };
  const { finds, accepted } = fuzz(target, seeds(), SLOW_MILLISECONDS);
  console.log(`${target.name}: ${runs} files, ${accepted} accepted, ${finds.length} finds`);
  const byPlace = new Map(finds.map((find) => [describeFind(find).split('\n')[1], find]));
  for (const find of byPlace.values()) {
    const path = `${FOLDER}/${target.name}-${find.seed}.bin`;
    writeFileSync(path, find.bytes);
    console.log(`${path}, ${describeFind(find)}`);
    process.exitCode = 1;
  }
}
