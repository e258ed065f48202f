/** For each rule, a map with its fault planted and a near miss. `bad` chooses between them. */
import { newLump } from '@shared/archive/archive';
import { newArchive } from '@shared/archive/container';
import { encodeText } from '@shared/base/text';
import { buildMap } from '@shared/builders/build';
import type { BuildOptions } from '@shared/builders/options';
import { NO_ASSETS } from '@shared/checks/assets';
import type { CheckOptions } from '@shared/checks/check';
import { overflowsOf } from '@shared/checks/limits/heat';
import { modThingsIn } from '@shared/checks/modThings';
import { packMap } from '@shared/formats/codec';
import type { MapDocument } from '@shared/map/document';
import {
  blankMap,
  drawRoom,
  drawStroke,
  lineAt,
  rectangle,
  room,
  set,
  vertexAt,
  type XY,
} from '../support/maps';
import { hallOfGrates, hallOfPillars, tiledHall } from './limits/halls';
import { assetsFor, place, rawLine, setLine, setSide } from './support';

export interface Case {
  /** The room with the dais in Doom II's format, unless given. */
  readonly start?: () => MapDocument;
  plant(map: MapDocument, bad: boolean): unknown;
  options?(map: MapDocument, bad: boolean): CheckOptions;
}

const WEST: XY = [0, 256];
const DAIS_WEST: XY = [192, 256];
const zdoom = () => room('udmf', 'zdoom');
const srb2 = () => room('udmf', 'srb2');
const nothing = () => {};

function built(
  map: MapDocument,
  options: BuildOptions = {},
  replaced: Record<string, (data: Uint8Array) => Uint8Array> = {},
) {
  const packed = packMap(map);
  const lumps = buildMap(packed, options).lumps.map(({ name, data }) => ({
    name,
    data: replaced[name]?.(data) ?? data,
  }));
  return { stored: { ...packed, lumps } };
}

/** A square of two triangles, and a start. */
function terrain() {
  const map = blankMap('udmf');
  drawRoom(map, rectangle(0, 0, 512, 512));
  drawStroke(map, [0, 0], [512, 512]);
  place(map, 1, [64, 256]);
  return map;
}

const raise = (map: MapDocument, at: XY, zfloor: number) =>
  set(map, 'vertex', vertexAt(map, ...at), { zfloor });

/** Puts the dais out of reach, or one step up. */
const perch = (map: MapDocument, bad: boolean) => {
  set(map, 'sector', 0, { heightceiling: 256 });
  set(map, 'sector', 1, { heightfloor: bad ? 100 : 24, heightceiling: 256 });
};

const GEOMETRY: Record<string, Case> = {
  'broken-reference': { plant: (map, bad) => set(map, 'sidedef', 0, { sector: bad ? 65535 : 0 }) },
  'no-front-side': {
    plant(map, bad) {
      const { v1, v2, sidefront } = map.need('linedef', 0);
      if (bad) set(map, 'linedef', 0, { v1: v2, v2: v1, sidefront: -1, sideback: sidefront });
    },
  },
  'two-sided-flag': {
    plant: (map, bad) => setLine(map, bad ? WEST : DAIS_WEST, { twosided: true }),
  },
  'wall-not-blocking': {
    plant: (map, bad) => setLine(map, bad ? WEST : DAIS_WEST, { blocking: undefined }),
  },
  'zero-length-line': { plant: (map, bad) => rawLine(map, [100, 100], [bad ? 100 : 101, 100]) },
  'short-line': {
    start: zdoom,
    plant: (map, bad) => rawLine(map, [100, 100], [bad ? 100.5 : 101, 100]),
  },
  'unclosed-sector': {
    plant: (map, bad) => rawLine(map, [100, 100], [150, 100], bad ? [0] : [0, 0]),
  },
  'sector-without-area': {
    plant(map, bad) {
      const sector = map.edit('Add', (edit) => edit.add('sector', {}));
      const corners: XY[] = [
        [600, 0],
        [650, bad ? 0 : 1],
        [700, 0],
      ];
      corners.forEach((corner, i) => rawLine(map, corner, corners[(i + 1) % 3], [sector]));
    },
  },
  'wrong-sector': {
    plant(map, bad) {
      const far = drawRoom(map, rectangle(1000, 0, 1100, 100));
      map.edit('Set', (edit) =>
        map.linesOfSector(1).forEach((line) => edit.setSide(line, 1, { sector: bad ? far : 0 })),
      );
    },
  },
  'crossing-lines': { plant: (map, bad) => rawLine(map, [100, 256], [bad ? 193 : 191, 256]) },
  'overlapping-lines': { plant: (map, bad) => rawLine(map, [192, 100], [192, bad ? 200 : 192]) },
  'vertex-on-line': { plant: (map, bad) => rawLine(map, [100, 256], [bad ? 192 : 191, 256]) },
  'overlapping-vertices': { plant: (map, bad) => rawLine(map, [100, 100], [192, bad ? 192 : 191]) },
  'dangling-vertex': {
    plant: (map, bad) => rawLine(map, [100, 100], [150, 100], bad ? [0, 1] : [0, 0]),
  },
  'unused-element': {
    plant: (map, bad) => bad && map.edit('Add', (edit) => edit.add('sector', {})),
  },
  'shared-sidedef': {
    plant(map, bad) {
      setLine(map, WEST, {
        special: bad ? 11 : 52,
        sidefront: map.need('linedef', lineAt(map, 256, 0)).sidefront,
      });
    },
  },
  'fractional-vertex': {
    start: zdoom,
    plant: (map, bad) => set(map, 'vertex', 0, { x: bad ? 0.5 : 1 }),
  },
  'map-too-large': {
    start: zdoom,
    plant: (map, bad) => set(map, 'thing', 0, { y: bad ? 32768 : 32767 }),
  },
};

const TEXTURES: Record<string, Case> = {
  'missing-texture': {
    plant: (map, bad) => setSide(map, DAIS_WEST, bad ? 1 : 0, { texturebottom: '-' }),
  },
  'moving-wall-bare': {
    plant(map, bad) {
      set(map, 'sector', 1, { heightfloor: 0, id: 5 });
      setLine(map, WEST, { special: 15, id: 5 });
      setSide(map, DAIS_WEST, bad ? 1 : 0, { texturebottom: '-' });
    },
  },
  'no-iwad': { plant: nothing, options: (_, bad) => (bad ? { assets: NO_ASSETS } : {}) },
  'unknown-texture': {
    plant: (map, bad) => setSide(map, WEST, 0, { texturemiddle: bad ? 'typo' : 'grate' }),
  },
  'missing-patch': {
    plant: nothing,
    options(map, bad) {
      const broken = { name: 'UNUSED', patch: 'GONE', isDamaged: false, stopsGame: bad };
      return { assets: { ...assetsFor(map), brokenTextures: [broken] } };
    },
  },
  'unknown-flat': {
    plant: (map, bad) => set(map, 'sector', 0, { textureceiling: bad ? 'TYPO' : 'F_SKY1' }),
  },
  'missing-flat': {
    plant: (map, bad) => set(map, 'sector', 0, { texturefloor: bad ? '-' : 'TYPO' }),
  },
  'unused-texture': {
    plant(map, bad) {
      map.edit('Clear', (edit) =>
        map.linesOfSector(1).forEach((line) => edit.setSide(line, 0, { texturebottom: undefined })),
      );
      setSide(map, DAIS_WEST, 1, { [bad ? 'texturetop' : 'texturebottom']: 'SHORT' });
    },
  },
  'misaligned-texture': { plant: (map, bad) => setSide(map, WEST, 0, { offsetx: bad ? 20 : 64 }) },
  medusa: {
    plant: (map, bad) => setSide(map, bad ? DAIS_WEST : WEST, 0, { texturemiddle: 'LAYERED' }),
  },
  'tutti-frutti': {
    plant: (map, bad) =>
      setSide(map, DAIS_WEST, 1, { texturebottom: 'SHORT', offsety: bad ? 57 : 56 }),
  },
  'see-through-wall': {
    plant: (map, bad) => setSide(map, bad ? WEST : DAIS_WEST, 0, { texturemiddle: 'GRATE' }),
  },
  'still-switch': {
    plant(map, bad) {
      setLine(map, WEST, { special: 11 });
      setSide(map, WEST, 0, { texturemiddle: 'SW1COMP', texturetop: bad ? 'SW1COMP' : 'SHORT' });
    },
  },
};

const THINGS: Record<string, Case> = {
  'thing-in-void': { plant: (map, bad) => place(map, 2001, [bad ? -1 : 1, 256]) },
  'stuck-thing': { plant: (map, bad) => place(map, 3001, [bad ? 5 : 21, 256]) },
  'no-headroom': {
    plant(map, bad) {
      set(map, 'sector', 1, { heightceiling: bad ? 71 : 72 });
      place(map, 3001, [256, 256]);
    },
  },
  'duplicate-thing': {
    plant: (map, bad) => [100, bad ? 100 : 101].map((x) => place(map, 2001, [x, 100])),
  },
  'unknown-thing': { plant: (map, bad) => place(map, bad ? 12345 : 2001, [100, 100]) },
  'obsolete-thing': {
    plant: (map, bad) => place(map, bad ? 20001 : 20002, [100, 100]),
    options() {
      const text = 'ACTOR Old : Imp 20001\n{\n//$Obsolete "Use New"\n}\nactor New 20002 {}';
      const mod = newArchive('mod.pk3', 'zip', [newLump('decorate.txt', encodeText(text))]);
      return { assets: { ...NO_ASSETS, modThings: modThingsIn(mod) } };
    },
  },
  'unspawned-thing': {
    plant: (map, bad) =>
      place(map, 2001, [100, 100], {
        skill1: false,
        skill2: false,
        skill3: !bad,
        skill4: false,
        skill5: false,
      }),
  },
  'no-player-start': { plant: (map, bad) => set(map, 'thing', 0, { type: bad ? 2 : 1 }) },
  'few-starts': {
    plant: (map, bad) => [2, 3, bad ? 3 : 4].map((type) => place(map, type, [type * 40, 400])),
  },
};

const LOGIC: Record<string, Case> = {
  'unknown-special': { plant: (map, bad) => setLine(map, WEST, { special: bad ? 242 : 141 }) },
  'no-activation': {
    start: zdoom,
    plant: (map, bad) => setLine(map, WEST, { special: 243, playeruse: !bad }),
  },
  'missing-tag': { plant: (map, bad) => setLine(map, DAIS_WEST, { special: bad ? 62 : 1 }) },
  'tag-without-target': {
    plant(map, bad) {
      setLine(map, WEST, { special: 62, id: 7 });
      set(map, 'sector', 1, { id: bad ? 8 : 7 });
    },
  },
  'unused-tag': {
    plant(map, bad) {
      setLine(map, WEST, { special: 62, id: 7 });
      set(map, 'sector', 1, { id: bad ? 8 : 7 });
    },
  },
  'boss-tag': {
    plant(map, bad) {
      set(map, 'sector', 1, { id: 666 });
      place(map, bad ? 67 : 72, [100, 400]);
    },
  },
  'one-sided-door': { plant: (map, bad) => setLine(map, bad ? WEST : DAIS_WEST, { special: 1 }) },
  'teleport-without-destination': {
    plant(map, bad) {
      set(map, 'sector', 1, { id: 3 });
      setLine(map, DAIS_WEST, { special: 97, id: 3 });
      place(map, 14, [256, 256], { skill3: !bad });
    },
  },
  polyobject: {
    start: () => room('hexen', 'hexen'),
    plant(map, bad) {
      setLine(map, DAIS_WEST, { special: 1, arg0: 4 });
      place(map, 3000, [256, 256], { angle: 4 });
      place(map, 3001, [100, 400], { angle: bad ? 5 : 4 });
    },
  },
};

const PROGRESS: Record<string, Case> = {
  'no-exit': { plant: (map, bad) => setLine(map, WEST, { special: bad ? 0 : 11 }) },
  'exit-unreachable': {
    plant(map, bad) {
      perch(map, bad);
      set(map, 'sector', 1, { special: 11 });
    },
  },
  'exit-unproved': {
    plant(map, bad) {
      perch(map, bad);
      set(map, 'sector', 1, { special: 11 });
    },
    options: () => ({ assets: { ...NO_ASSETS, ruleChangers: ['DEHACKED'] } }),
  },
  'key-unreachable': {
    plant(map, bad) {
      perch(map, bad);
      place(map, 5, [256, 256]);
    },
  },
  'secret-unreachable': {
    plant(map, bad) {
      perch(map, bad);
      setLine(map, WEST, { special: 11 });
      set(map, 'sector', 1, { special: 9 });
    },
  },
};

const SLOPES: Record<string, Case> = {
  'slope-ignored': {
    start: terrain,
    plant(map, bad) {
      raise(map, [0, 512], 32);
      if (bad) drawStroke(map, [0, 256], [-64, 256], [0, 300]);
    },
  },
  'ceiling-below-floor': {
    start: terrain,
    plant: (map, bad) => raise(map, [512, 0], bad ? 140 : 128),
  },
  'terrain-crack': {
    start: terrain,
    plant(map, bad) {
      raise(map, [0, 0], 8);
      set(map, 'sector', 1, { heightfloor: 32 });
      if (!bad) raise(map, [512, 512], 0);
    },
  },
  'slope-exposes-wall': {
    start: terrain,
    plant(map, bad) {
      drawRoom(map, rectangle(512, 0, 600, 512));
      raise(map, [512, 0], bad ? 32 : 0);
      for (const side of [0, 1] as const)
        setSide(map, [512, 256], side, { texturebottom: undefined });
    },
  },
  'thing-in-slope': {
    start: terrain,
    plant(map, bad) {
      raise(map, [512, 0], 128);
      place(map, 3001, [bad ? 480 : 200, 30]);
    },
  },
  'missing-slope-vertex': {
    start: srb2,
    plant(map, bad) {
      setLine(map, DAIS_WEST, { special: 704, arg1: 1, arg2: 2, arg3: 3 });
      [1, 2, bad ? 4 : 3].forEach((id, i) =>
        place(map, 750, [200 + i * 30, 200 + (i % 2) * 50], { id }),
      );
    },
  },
};

const ENGINE: Record<string, Case> = {
  'field-ignored': {
    start: srb2,
    plant: (map, bad) => setLine(map, WEST, { [bad ? 'midtex3d' : 'midsolid']: true }),
  },
  'textmap-spelling': {
    start: srb2,
    plant: nothing,
    options(map, bad) {
      const text = `namespace = "srb2"; // X = 0x10;\nsector { comment = "Y = 0x1"; id = ${bad ? '0x10' : 16}; }`;
      return { stored: { ...packMap(map), lumps: [{ name: 'TEXTMAP', data: encodeText(text) }] } };
    },
  },
  'missing-nodes': {
    plant: nothing,
    options: (map, bad) => (bad ? { stored: packMap(map) } : built(map)),
  },
  'stale-nodes': {
    start: zdoom,
    plant: nothing,
    options(map, bad) {
      const { stored } = built(map);
      set(map, bad ? 'vertex' : 'thing', 0, { x: 40 });
      const [textmap] = packMap(map).lumps;
      return { stored: { ...stored, lumps: stored.lumps.with(0, textmap) } };
    },
  },
  'unsupported-nodes': {
    plant: nothing,
    options: (map, bad) => built(map, { nodes: bad ? 'xnod' : 'gl2' }),
  },
  'bad-blockmap': {
    plant: nothing,
    options: (map, bad) => built(map, {}, bad ? { BLOCKMAP: () => new Uint8Array() } : {}),
  },
  'bad-reject': {
    plant: nothing,
    options: (map, bad) => built(map, {}, { REJECT: () => Uint8Array.of(bad ? 0x0f : 0) }),
  },
  'engine-limit': {
    plant(map, bad) {
      for (let i = 0; i < (bad ? 65 : 50); i++)
        set(map, 'linedef', rawLine(map, [20 + i, 400], [20 + i, 420]), { special: 48 });
    },
  },
};

function viewCase(hall: typeof tiledHall, nearMiss: number, fault: number): Case {
  return {
    start: blankMap,
    plant: (map, bad) => hall(bad ? fault : nearMiss, map),
    options: (map) => ({ overflows: overflowsOf(packMap(map)) }),
  };
}

const VIEWS: Record<string, Case> = {
  'visplane-overflow': viewCase(tiledHall, 48, 72),
  'drawseg-overflow': viewCase(tiledHall, 84, 120),
  'opening-overflow': viewCase(hallOfGrates, 21, 22),
  'solidseg-overflow': viewCase(hallOfPillars, 24, 40),
};

export const CASES = {
  ...GEOMETRY,
  ...TEXTURES,
  ...THINGS,
  ...LOGIC,
  ...PROGRESS,
  ...SLOPES,
  ...ENGINE,
  ...VIEWS,
};
