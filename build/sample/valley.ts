import type { Point } from '@shared/base/elements';
import { addThing } from '@shared/edit/things';
import { stockTexture } from '@shared/edit/walls';
import { fillWithTerrain, type Dressing } from '@shared/exchange/terrain/fill';
import { heightIn, type HeightField } from '@shared/exchange/terrain/heightField';
import { sunlight } from '@shared/exchange/terrain/sunlight';
import { gameFor } from '@shared/games/games';
import { distance, distanceToSegment } from '@shared/geometry/measure';
import { steepnessDegrees, type Plane } from '@shared/geometry/plane';
import { grownBox } from '@shared/map/boxes';
import { newMap, type MapDocument } from '@shared/map/document';
import type { Edit } from '@shared/map/edit';
import { buildBridge, buildKeep } from './keep';
import { BOUNDS, BRIDGE_Y, distanceFromBox, distanceFromRiver, landField, LOOKOUT } from './land';
import { riverOutline, SKY_HEIGHT, TERRACE, wildness } from './land';
import { chance } from './noise';
import { clad, drawBox, drawSector, SECOND_PLAYER } from './shapes';

const TREES = { oak: 54, pine: 43, bush: 47 };
const LAND = ['MEADOW', 'SHINGLE'];
const SHORE_WIDTH = 30;
const TREE_SPACING = 150;

function groundCover(plane: Plane, middle: Point): string {
  const steepness = steepnessDegrees(plane) + 24 * (wildness(middle, 16, 311) - 0.5);
  return steepness > 47 ? 'CRAG' : steepness > 36 ? 'SCREE' : 'MEADOW';
}

const dressLand: Dressing = (plane, middle, { texturefloor }) => ({
  texturefloor: texturefloor === 'SHINGLE' ? texturefloor : groundCover(plane, middle),
  lightlevel: sunlight(plane),
});

/** Oaks and bushes low down, pines on the slopes, and nothing in the way of the first view. */
function treeAt(land: HeightField, at: Point, luck: number): number | undefined {
  const height = heightIn(land, at);
  const rise =
    Math.hypot(
      heightIn(land, { ...at, x: at.x + 32 }) - height,
      heightIn(land, { ...at, y: at.y + 32 }) - height,
    ) / 32;
  const road = distanceToSegment({ x: -560, y: BRIDGE_Y }, { x: TERRACE.minX, y: BRIDGE_Y }, at);
  const clearance = Math.min(
    distanceFromRiver(at),
    distanceFromBox(TERRACE, at),
    road - 64,
    distance(at, LOOKOUT) - 96,
  );
  if (clearance < 56 || rise > 0.8) return undefined;
  if (distanceToSegment(LOOKOUT, { x: 420, y: 40 }, at) < 400)
    return luck < 0.3 ? TREES.bush : undefined;
  if (wildness(at, 16, 321) + 0.4 * (luck - 0.5) < 0.5) return luck < 0.08 ? TREES.bush : undefined;
  return height + 160 * luck > 210 ? TREES.pine : TREES.oak;
}

function plantTrees(edit: Edit, land: HeightField): void {
  const { minX, minY, maxX, maxY } = grownBox(BOUNDS, -TREE_SPACING);
  for (let y = minY; y < maxY; y += TREE_SPACING) {
    for (let x = minX; x < maxX; x += TREE_SPACING) {
      const scatter = (seed: number): number => Math.round(80 * chance(x, y, seed));
      const at = { x: x + scatter(1), y: y + scatter(2) };
      const type = treeAt(land, at, chance(x, y, 3));
      if (type) addThing(edit, { ...at, type });
    }
  }
}

/** Drawing gives Doom II's stock texture to walls with no neighbour to take after. */
function replaceStockWalls(edit: Edit): void {
  edit.map.each('sidedef', (sidedef, id) => {
    for (const [field, value] of Object.entries(sidedef)) {
      if (value === stockTexture(edit.map)) edit.set('sidedef', id, { [field]: 'ASHLAR' });
    }
  });
}

/** A river valley of vertex-sloped triangles, with a keep on its east bank. */
export function makeValley(name: string): MapDocument {
  const map = newMap(name, gameFor({ id: 'zdoom', format: 'udmf' }));
  map.edit('Make the valley', (edit) => {
    const outdoors = { texturefloor: 'MEADOW', textureceiling: 'F_SKY1', lightlevel: 232 };
    // A closed ring under a low sky lets the sky show above the hills, in place of a wall.
    const rim = drawBox(edit, grownBox(BOUNDS, 32), { ...outdoors, heightceiling: 0 });
    clad(edit, rim, 'CRAG');
    clad(edit, drawBox(edit, BOUNDS, { heightceiling: SKY_HEIGHT }), 'CRAG');
    const midstream = { x: -240, y: BRIDGE_Y };
    drawSector(edit, riverOutline(SHORE_WIDTH), midstream, { texturefloor: 'SHINGLE' });
    const water = { texturefloor: 'RIVER', lightlevel: 255 };
    clad(edit, drawSector(edit, riverOutline(), midstream, water), 'SHINGLE');
    buildKeep(edit);
    buildBridge(edit);
    const isLand = (id: number): boolean =>
      id !== rim && LAND.includes(String(map.need('sector', id).texturefloor));
    const land = landField();
    const accuracy = { error: 9, linedefs: 3300 };
    fillWithTerrain(edit, map.ids('sector').filter(isLand), land, 'floor', accuracy, dressLand);
    addThing(edit, { ...LOOKOUT, angle: 44 });
    [-48, 0, 48].forEach((aside, i) => {
      addThing(edit, {
        type: SECOND_PLAYER + i,
        x: LOOKOUT.x - 48 + aside,
        y: LOOKOUT.y - 48 - aside,
        angle: 45,
      });
    });
    plantTrees(edit, land);
    replaceStockWalls(edit);
  });
  return map;
}
