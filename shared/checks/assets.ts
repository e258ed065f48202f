import type { Archive } from '../archive/archive';
import type { Resources } from '../assets/resources';
import type { PlacedPatch } from '../assets/textures/compose';
import { remembered } from '../base/remembered';
import type { MapDocument } from '../map/document';
import { brokenAt, texturesThatStop, type BrokenTexture } from './brokenTextures';
import { modThingsIn, type ModThings } from './modThings';
import { countOrigin, namesUsed } from './namesUsed';
import { ruleChangersIn } from './progress/doubts';

/** What the rules need to know of a map's resources, as data small enough to send to a worker. */
export interface AssetFacts {
  /** `found` is an IWAD that we picked, which the map may not have been made for. */
  readonly iwad: 'none' | 'found' | 'chosen';
  /** By upper-case name, for those of the map's textures that exist. */
  readonly textures: Readonly<Record<string, TextureFacts | undefined>>;
  readonly flats: readonly string[];
  /** Those that the map uses, and those that stop the game wherever they are. */
  readonly brokenTextures: readonly BrokenTexture[];
  /** Lumps that may change how levels are won. */
  readonly ruleChangers: readonly string[];
  readonly modThings: ModThings;
}

export interface TextureFacts {
  readonly width: number;
  readonly height: number;
  /** The engine draws nothing for it. */
  readonly isBlank: boolean;
  readonly hasHoles: boolean;
  /** Some column has more than one patch in it. */
  readonly hasLayers: boolean;
  readonly broken?: BrokenTexture;
}

export const NO_ASSETS: AssetFacts = {
  iwad: 'none',
  textures: {},
  flats: [],
  brokenTextures: [],
  ruleChangers: [],
  modThings: {},
};

/** With more, comparing them all costs more than drawing them. */
const MOST_PATCHES_COMPARED = 64;

const known = new WeakMap<Resources, Map<string, TextureFacts | undefined>>();
const knownRuleChangers = new WeakMap<Archive, string[]>();

/** Does the slow parts of `assetFactsOf` ahead of it, in steps that the window can pause between. */
export function* studyAssets(map: MapDocument, resources: Resources): Generator<void> {
  yield* countOrigin(map, 'texture');
  yield* countOrigin(map, 'flat');
  for (const name of namesUsed(map, 'texture')) {
    knownFactsOf(resources, name);
    yield;
  }
  texturesThatStop(resources);
}

export function assetFactsOf(
  map: MapDocument,
  resources: Resources,
  { archive, isIwadChosen }: { archive: Archive; isIwadChosen: boolean },
): AssetFacts {
  const textures = namesUsed(map, 'texture').map(
    (name) => [name, knownFactsOf(resources, name)] as const,
  );
  const broken = [
    ...textures.flatMap(([, facts]) => facts?.broken ?? []),
    ...texturesThatStop(resources),
  ];
  return {
    iwad: resources.hasIwad ? (isIwadChosen ? 'chosen' : 'found') : 'none',
    textures: Object.fromEntries(textures),
    flats: namesUsed(map, 'flat').filter((name) => resources.has('flat', name)),
    brokenTextures: [...new Map(broken.map((each) => [each.name, each])).values()],
    ruleChangers: remembered(knownRuleChangers, archive, () => ruleChangersIn(archive)),
    modThings: modThingsIn(archive),
  };
}

function knownFactsOf(resources: Resources, name: string): TextureFacts | undefined {
  const facts = remembered(known, resources, () => new Map());
  return remembered(facts, name, () => factsOf(resources, name));
}

function factsOf(resources: Resources, name: string): TextureFacts | undefined {
  const isBlank = resources.isBlank(name);
  const size = resources.sizeOf('texture', name);
  if (!isBlank && !resources.has('texture', name)) return undefined;
  const definition = resources.sourceOf('texture', name)?.definition;
  const patches = definition ? resources.placePatches(definition) : [];
  const placed = patches.filter((patch) => patch !== undefined);
  const broken = brokenAt(resources, name, patches.indexOf(undefined));
  const { width = 0, height = 0, scaleX = 1, scaleY = 1 } = size ?? {};
  const spans = spansOf(placed, width);
  // Drawing a texture is dear, and most are plainly solid, unless a sharper picture replaces them.
  const isPlainlySolid = !resources.rules.readsHires && areWallToWall(placed, width, height);
  return {
    width: width / scaleX,
    height: height / scaleY,
    isBlank,
    broken,
    hasHoles: !broken && !isPlainlySolid && resources.texture(name)?.mask !== undefined,
    hasLayers: spans.some(([left], index) => index > 0 && left < spans[index - 1][1]),
  };
}

/** The columns that each patch is in, from left to right. */
function spansOf(placed: readonly PlacedPatch[], width: number): number[][] {
  return placed
    .map(({ x, picture }) => [Math.max(0, x), Math.min(width, x + picture.width)])
    .filter(([left, right]) => left < right)
    .sort(([a], [b]) => a - b);
}

/** Whether patches without holes cover it all, band by band. */
function areWallToWall(placed: readonly PlacedPatch[], width: number, height: number): boolean {
  const solid = placed.filter(({ picture }) => !picture.mask);
  const bottomOf = ({ y, picture }: PlacedPatch): number => y + picture.height;
  const isCovered = (row: number): boolean => {
    const inRow = solid.filter((patch) => patch.y <= row && row < bottomOf(patch));
    let covered = 0;
    for (const [left, right] of spansOf(inRow, width)) {
      if (left <= covered) covered = Math.max(covered, right);
    }
    return covered > 0 && covered >= width;
  };
  const rows = new Set([0, ...solid.map(bottomOf).filter((row) => row > 0 && row < height)]);
  return placed.length <= MOST_PATCHES_COMPARED && [...rows].every(isCovered);
}
