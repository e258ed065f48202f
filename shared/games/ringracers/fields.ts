import type { FieldTables } from '../profile';
import { numberedFields } from '../tables/fieldTable';

export const RING_RACERS_FIELDS: FieldTables = {
  linedef: `
# Activation
playercross   | Player crosses
playerpush    | Player bumps
monstercross  | Enemy crosses
monsterpush   | Enemy bumps
missilecross  | Missile crosses
impact        | Missile hits
repeatspecial | Repeatable
# Flags
blockplayers    | Blocks players
notbouncy       | Not bouncy
midtexinviswall | Middle is an unseen wall`,
  sector: `
# Special
action | Action | line-special
${numberedFields('arg', 10, 'Argument', 'integer')}
${numberedFields('stringarg', 2, 'Text', 'string')}
# Activation
playerenter       | Player enters
playerfloor       | Player on the floor
playerceiling     | Player on the ceiling
monsterenter      | Enemy enters
monsterfloor      | Enemy on the floor
monsterceiling    | Enemy on the ceiling
missileenter      | Missile enters
missilefloor      | Missile on the floor
missileceiling    | Missile on the ceiling
repeatspecial     | Repeatable
continuousspecial | Every tic
# Physics
nostepup | No step up
# Effects
damagetype               | Damage | enum-string(None, Generic, Lava, DeathPit, Instakill, Stumble) | None
cheatcheckactivator      | Cheat check
starpostactivator        | Cheat check, old name
deleteitems              | Removes items
ripple_floor             | Floor ripples
ripple_ceiling           | Ceiling ripples
invertencore             | Inverts Encore colours
flatlighting             | Flat lighting
forcedirectionallighting | Directional lighting`,
  thing: `
# Thing
foflayer | Stands on FOF | integer
${numberedFields('thingarg', 10, 'Setting', 'integer')}
${numberedFields('thingstringarg', 2, 'Text setting', 'string')}
# Special
special | Special | line-special`,
};
