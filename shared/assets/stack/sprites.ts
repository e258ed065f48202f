import { stemOf } from '../../archive/paths';
import { remembered } from '../../base/remembered';
import type { Source } from './catalog';
import type { FileIndex } from './files';

/** One picture's part in a sprite. Rotation `0` serves all angles, and `1` is the front. */
export interface SpriteUse {
  readonly sprite: string;
  readonly frame: string;
  readonly rotation: string;
  readonly mirrored: boolean;
}

export interface SpriteView {
  readonly source: Source;
  readonly mirrored: boolean;
}

/** Views by sprite, frame and rotation. */
export type SpriteTable = Map<string, Map<string, Map<string, SpriteView>>>;

const SRB2_FRAMES = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789abcdefghijklmnopqrstuvwxyz!@';

/** SRB2's `LongSprites/NAME/0_2+0_8.png`, whose frames are numbers. */
function longSpriteUses(path: string, sprite: string): SpriteUse[] {
  return stemOf(path)
    .split('+')
    .flatMap((half, i) => {
      const [, number, rotation = '0'] = /^(\d{1,3})(?:_(.))?$/.exec(half) ?? [];
      if (number === undefined) return [];
      const frame = SRB2_FRAMES[Number(number)] ?? number;
      return {
        sprite: sprite.toUpperCase(),
        frame,
        rotation: rotation.toUpperCase(),
        mirrored: i > 0,
      };
    });
}

/** What a name such as `TROOA2A8` says: one use, and perhaps a second that is mirrored. */
export function spriteUses(casedName: string, path: string, casedFrames: boolean): SpriteUse[] {
  const long = /^longsprites\/([^/]+)\//i.exec(path);
  if (long) return longSpriteUses(path, long[1]);
  const upper = casedName.toUpperCase();
  return [4, 6]
    .filter((at) => /^[0-9A-GLR]$/.test(upper[at + 1] ?? ''))
    .map((at) => ({
      sprite: upper.slice(0, 4),
      frame: casedFrames ? casedName[at] : upper[at],
      rotation: upper[at + 1],
      mirrored: at === 6,
    }));
}

export function buildSpriteTable(
  files: readonly FileIndex[],
  defined: readonly Source[],
  casedFrames: boolean,
): SpriteTable {
  const table: SpriteTable = new Map();
  const add = (source: Source, casedName: string): void => {
    for (const use of spriteUses(casedName, source.filed.lump.name, casedFrames)) {
      const frames = remembered(table, use.sprite, () => new Map());
      const views = remembered(frames, use.frame, () => new Map());
      // A newer picture for all angles replaces a set of rotations, and the reverse.
      if (use.rotation === '0') views.clear();
      else views.delete('0');
      views.set(use.rotation, { source, mirrored: use.mirrored });
    }
  };
  for (const file of files) {
    for (const filed of file.within('sprites')) {
      if (filed.lump.size > 0) add({ name: filed.name, filed }, filed.casedName);
    }
    for (const source of defined) {
      if (source.filed.file === file && source.definition?.kind === 'Sprite')
        add(source, source.name);
    }
  }
  return table;
}

/** The view for a rotation from 1 to 8, or the nearest thing to it that the frame has. */
export function viewAt(
  views: ReadonlyMap<string, SpriteView>,
  rotation: number,
): SpriteView | undefined {
  const side = rotation > 4 ? 'R' : 'L';
  const [any] = views.values();
  return views.get(String(rotation)) ?? views.get('0') ?? views.get(side) ?? views.get('1') ?? any;
}
