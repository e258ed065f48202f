/** Moves a binary SRB2 map's settings to where UDMF has them. */
import {
  BACK,
  FRONT,
  perKind,
  SIDE_FIELDS,
  type Fields,
  type Kind,
  type Linedef,
  type Point,
  type Side,
} from '../../../base/elements';
import { once } from '../../../base/remembered';
import { follow, parseRecipes, type Readings, type Recipe } from '../../../games/srb2/formulas';
import {
  AIMED_THINGS,
  LINE_RECIPES,
  SETTINGS_LINES,
  THING_RECIPES,
} from '../../../games/srb2/recipes';
import { SECTOR_EFFECTS } from '../../../games/srb2/sectorEffects';
import type { MapStore } from '../../../map/store';
import { indexByTag } from '../../../map/tags';
import type { Losses } from '../losses';
import { blendingOf, SECTOR_SETTERS } from './plainFields';
import { lineReadings, repeatsIn, thingReadings } from './readings';

/** By id, the fields to set or unset. */
export type Changes = Record<Kind, Map<number, Fields>>;

const lineRecipes = once(() => parseRecipes(LINE_RECIPES));
const thingRecipes = once(() => parseRecipes(THING_RECIPES));

const POLYOBJECT = { firstLine: 20, settingsLine: 22, crushingSpot: 762 };
const CAMERA_PLANES = 8;
const COLORMAP = 606;
const WATER_FOF = 120;
const CUSTOM_FOF = 259;
const EVERY_SECTOR = 0xffff;
/** By special, the sides whose sectors get the line's tag as well as their own. */
const TAG_GIVERS: Record<number, Side[] | undefined> = {
  97: [FRONT],
  98: [BACK],
  99: [FRONT, BACK],
};
/** Lines that only hold the settings of something else. */
const HOLDERS = [POLYOBJECT.settingsLine, ...Object.values(SETTINGS_LINES)];
const NO_TEXTURES = { texturetop: undefined, texturemiddle: undefined, texturebottom: undefined };
const NO_BINARY_FLAGS = {
  extra: undefined,
  objectspecial: undefined,
  ambush: undefined,
  extrainfo: undefined,
};

const isFof = ({ special = 0 }: Linedef): boolean => special >= 100 && special < 300;
const isAction = ({ special = 0 }: Linedef): boolean => special >= 400 && special < 500;
const hasTexts = ({ entries }: Recipe): boolean => entries.some((entry) => entry.startsWith('$'));

/** Further tags in its offsets are not moved. */
function sidesGivenTag(line: Linedef): Side[] | undefined {
  return line.effect6 || line.transfer ? undefined : TAG_GIVERS[line.special ?? 0];
}

class Mover {
  readonly changes: Changes = perKind(() => new Map());
  private readonly sectorsByTag;
  private readonly linesByTag;

  constructor(
    private readonly map: MapStore,
    private readonly losses: Losses,
  ) {
    this.sectorsByTag = indexByTag(map, 'sector');
    this.linesByTag = indexByTag(map, 'linedef');
  }

  /** Comes first, since other lines find sectors by these tags too. */
  giveTags(line: Linedef, id: number): void {
    const sides = sidesGivenTag(line);
    if (!sides || !line.id) return;
    for (const sector of sides.map((side) => this.map.sectorOf(id, side))) {
      const earlier = this.changes.sector.get(sector)?.moreids;
      this.set('sector', sector, { moreids: earlier ? `${earlier} ${line.id}` : String(line.id) });
      this.sectorsByTag.set(line.id, [...this.sectorsTagged(line), sector]);
    }
    this.set('linedef', id, { special: undefined });
  }

  moveSector(id: number): void {
    const { special = 0, id: tag } = this.map.need('sector', id);
    this.set('sector', id, { special: undefined });
    for (const part of [0xf, 0xf0, 0xf00, 0xf000].map((mask) => special & mask)) {
      const fields = SECTOR_EFFECTS[part];
      if (!fields)
        this.losses.of('sector', id)(`special ${part} is dropped: it has no counterpart`);
      else this.set('sector', id, fields.triggerer ? { ...fields, triggertag: tag } : fields);
      if (fields?.damagetype === 'Fire' && this.makesWater(id))
        this.set('sector', id, { damagetype: 'Lava' });
    }
  }

  moveLine(line: Linedef, id: number): void {
    this.moveFlags(line, id);
    if (!line.special || sidesGivenTag(line) || this.moveSpecial(line, id))
      return this.set('linedef', id, { effect6: undefined });
    this.losses.of(
      'linedef',
      id,
    )(
      `special ${line.special} is kept, but must be set up again: not all of its settings are moved`,
    );
  }

  moveThing(id: number): void {
    const thing = this.map.need('thing', id);
    const recipe = thingRecipes().get(thing.type);
    if (!recipe) return;
    const settings = this.readLineOf(SETTINGS_LINES[thing.type], thing.angle);
    const { fields, isWhole } = follow(recipe, { ...settings, ...thingReadings(thing) });
    this.set('thing', id, { ...NO_BINARY_FLAGS, ...fields, type: recipe.number });
    if (!isWhole)
      this.losses.of(
        'thing',
        id,
      )(`type ${thing.type} is kept, but must be set up again: not all of its settings are moved`);
  }

  private moveFlags(line: Linedef, id: number): void {
    // In a binary map the two flags cancel each other, and a FOF skews with its upper texture.
    this.set('linedef', id, { midpeg: !line.midpeg !== !line.dontpegbottom || undefined });
    if (isFof(line)) {
      const walls = line.transfer ? this.map.linesOfSector(this.map.sectorOf(id, FRONT)) : [id];
      for (const wall of walls)
        this.set('linedef', wall, { skewtd: this.map.need('linedef', wall).dontpegtop });
    }
    for (const side of SIDE_FIELDS.map((field) => line[field])) {
      const sidedef = this.map.get('sidedef', side);
      const { offsetx, repeatcnt } = repeatsIn(line, sidedef);
      if (offsetx !== (sidedef?.offsetx ?? 0)) this.set('sidedef', side, { offsetx, repeatcnt });
    }
  }

  /** Whether all of it could be moved. */
  private moveSpecial(line: Linedef, id: number): boolean {
    const { special = 0 } = line;
    const readings = lineReadings(this.map, id);
    const recipe = lineRecipes().get(special);
    const setter = SECTOR_SETTERS[special];
    const blending = blendingOf(special);
    if (recipe) return this.followLine(line, id, recipe, readings);
    if (!setter && !blending && !HOLDERS.includes(special)) return false;

    const front = this.map.sidedefOf(id, FRONT);
    if (setter && front) {
      for (const sector of this.sectorsTagged(line))
        this.set('sector', sector, setter(readings, front));
    }
    if (special === COLORMAP) this.set('sidedef', line.sidefront, NO_TEXTURES);
    const stopsCamera =
      special === CAMERA_PLANES && SECTOR_EFFECTS[Number(readings.special) & 0xf000]?.noclipcamera;
    this.set('linedef', id, stopsCamera ? { arg0: line.id } : { special: undefined, ...blending });
    return true;
  }

  private followLine(line: Linedef, id: number, recipe: Recipe, own: Readings): boolean {
    const readings = line.special === POLYOBJECT.firstLine ? this.readPolyobject(line) : own;
    const { fields, isWhole } = follow(recipe, readings);
    this.set('linedef', id, { ...fields, special: recipe.number });
    if (isAction(line) && line.dontpegtop) {
      this.set('linedef', id, {
        executordelay: Number(own.backFloor ?? 0) + Number(own.backCeiling ?? 0),
      });
    }

    // What these names spelt is in the arguments now, and they name no texture.
    if (hasTexts(recipe))
      for (const field of SIDE_FIELDS) this.set('sidedef', line[field], NO_TEXTURES);
    if (isFof(line) && own.alpha) this.set('sidedef', line.sidefront, { texturetop: undefined });
    if (line.special === CUSTOM_FOF) this.set('sidedef', line.sideback, { texturetop: undefined });
    this.tagAimedThings(line);
    return isWhole;
  }

  private readPolyobject({ id: tag }: Linedef): Readings {
    const crushes = this.map
      .table('thing')
      .some((thing) => thing?.type === POLYOBJECT.crushingSpot && thing.angle === tag);
    return { ...this.readLineOf(POLYOBJECT.settingsLine, tag), tag, crushes };
  }

  private readLineOf(special: number | undefined, tag = 0): Readings {
    if (special === undefined) return {};
    const id = this.linesByTag
      .get(tag)
      ?.find((each) => this.map.need('linedef', each).special === special);
    return id === undefined ? {} : lineReadings(this.map, id);
  }

  private tagAimedThings(line: Linedef): void {
    const type = AIMED_THINGS[line.special ?? 0];
    if (type === undefined) return;
    const sectors = this.sectorsTagged(line);
    this.map.each('thing', (thing, id) => {
      if (thing.type === type && sectors.some((sector) => isInside(this.map, sector, thing)))
        this.set('thing', id, { id: line.id });
    });
  }

  private sectorsTagged({ id: tag = 0 }: Linedef): readonly number[] {
    if (tag === EVERY_SECTOR) return this.map.ids('sector');
    if (tag === 0) return this.map.ids('sector').filter((id) => !this.map.need('sector', id).id);
    return this.sectorsByTag.get(tag) ?? [];
  }

  private makesWater(sector: number): boolean {
    return this.map.linesOfSector(sector).some((id) => {
      const { special = 0, blockmonsters } = this.map.need('linedef', id);
      return (
        lineRecipes().get(special)?.number === WATER_FOF &&
        !blockmonsters &&
        this.map.sectorOf(id, FRONT) === sector
      );
    });
  }

  private set(kind: Kind, id: number, fields: Fields): void {
    this.changes[kind].set(id, { ...this.changes[kind].get(id), ...fields });
  }
}

/** By counting the walls to the east of the point; the geometry layer lies above this one. */
function isInside(map: MapStore, sector: number, { x, y }: Point): boolean {
  const crossed = map.linesOfSector(sector).filter((id) => {
    const ends = map.endsOf(id);
    if (!ends || map.sectorOf(id, FRONT) === map.sectorOf(id, BACK)) return false;
    const [a, b] = ends;
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossed.length % 2 === 1;
}

export function srb2Settings(map: MapStore, losses: Losses): Changes {
  const mover = new Mover(map, losses);
  map.each('linedef', (line, id) => mover.giveTags(line, id));
  map.each('sector', (_, id) => mover.moveSector(id));
  map.each('linedef', (line, id) => mover.moveLine(line, id));
  map.each('thing', (_, id) => mover.moveThing(id));
  return mover.changes;
}
