import type { Catalog } from '../profile';
import { srb2Lines, srb2Things, startRows } from '../srb2/catalog';
import { SRB2_LINES } from '../srb2/lines';
import { SRB2_THINGS } from '../srb2/things';
import { numbersIn } from '../tables/notation';
import { specialTable } from '../tables/specialTable';
import { thingTable } from '../tables/thingTable';
import { INHERITED_THINGS, MOVED_THINGS, RING_RACERS_THINGS } from './things';

const PLAYERS = 16;

/** From map version 1 on, `arg0` and the rest belong to a thing's special instead. */
const THING_STEMS = ['thingarg#', 'thingstringarg#'] as const;

/** SRB2's specials that Ring Racers lacks. */
const ABSENT_LINES = [6, 325, 327, 329, 340, 343, 413, 415, 432, 434, 440, 459, 465];

const RING_RACERS_LINES = `
# Course
2001 | Finish line  | Options: bits(Crossed backwards)
2003 | Respawn line | Front side only?
2004 | Steer bots   | tag; Options: bits(No rubber band, No control, Forces direction, Falls fast)
2005 | Dismount from what carries the kart
# Scripts
475 | Run a script                 | -; First value; Second value; Third value; $Script; $Text
476 | Run another copy of a script | -; First value; Second value; Third value; $Script; $Text
477 | Suspend a script             | $Script
478 | End a script                 | $Script
# Set-up: passive
80  | Raise things onto this FOF | Type: thing-type; Thing tag: thing-tag
910 | Middle texture adds, in binary maps only
# Slopes: passive
777 | Slope through anchor things | Planes: bits(Floor, Ceiling); Options: bits(No physics, Follows heights, Back sector, Mirrored); Anchor group`;

export const RING_RACERS_CATALOG: Catalog = {
  things() {
    const ofSrb2 = srb2Things(SRB2_THINGS, THING_STEMS);
    const inherited = new Set(numbersIn(INHERITED_THINGS));
    const moved = ofSrb2
      .filter(({ type }) => type >= MOVED_THINGS.first && type <= MOVED_THINGS.last)
      .map((thing) => ({ ...thing, type: thing.type + MOVED_THINGS.by }));
    return thingTable([
      ...ofSrb2.filter(({ type }) => inherited.has(type)),
      ...moved,
      ...srb2Things(startRows(PLAYERS) + RING_RACERS_THINGS, THING_STEMS),
    ]);
  },
  lineSpecials() {
    const lines = srb2Lines(SRB2_LINES + RING_RACERS_LINES);
    return specialTable(lines.filter(({ special }) => !ABSENT_LINES.includes(special)));
  },
  sectorSpecials: () => specialTable([]),
};
