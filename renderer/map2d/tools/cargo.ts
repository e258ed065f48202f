import { counted, type ElementRef, type Point } from '@shared/base/elements';
import type { Affine } from '@shared/edit/affine';
import { thingsOfSectors, verticesCarried } from '@shared/edit/carried';
import type { Clip } from '@shared/edit/clipboard/copy';
import { pasteClip } from '@shared/edit/clipboard/paste';
import { convertSelection } from '@shared/edit/elements';
import { transformElements } from '@shared/edit/move';
import type { Edit } from '@shared/map/edit';
import type { Editor } from '../editor';
import { settings } from '../settings';

/** What is being moved or pasted. */
export interface Cargo {
  /** As in "3 sectors". */
  readonly name: string;
  /** Its vertices and things, where they were at the start. */
  readonly points: readonly Point[];
  /** Those of the map's vertices that go along. */
  readonly vertices: ReadonlySet<number>;
  /** It has geometry, which joins what it lands on. */
  readonly stitches: boolean;
  /** Returns the elements that it put down, if they are new. */
  place(edit: Edit, affine: Affine, stitch: boolean): Placed | undefined;
}

export interface Placed {
  readonly elements: readonly ElementRef[];
  readonly losses: readonly string[];
}

/** The things that go wherever these elements of the current mode go. */
export function thingsCarried({ map, mode }: Editor, ids: readonly number[]): readonly number[] {
  if (mode === 'thing') return ids;
  return mode === 'sector' && settings.carriesThings.value ? thingsOfSectors(map, ids) : [];
}

export function cargoOf(editor: Editor, ids: readonly number[]): Cargo {
  const { map, mode } = editor;
  const vertices = verticesCarried(map, mode, ids);
  // A pedestal goes with the room around it, and so does what stands on it.
  const enclosed = mode === 'sector' ? convertSelection(map, 'vertex', vertices, 'sector') : [];
  const things = thingsCarried(editor, [...ids, ...enclosed]);
  return {
    name: counted(ids.length, mode),
    points: [
      ...vertices.map((id) => map.need('vertex', id)),
      ...(mode === 'thing' ? things.map((id) => map.need('thing', id)) : []),
    ],
    vertices: new Set(vertices),
    stitches: mode !== 'thing',
    place(edit, affine, stitch) {
      if (mode !== 'thing') transformElements(edit, 'vertex', vertices, affine, { stitch });
      transformElements(edit, 'thing', things, affine);
      return undefined;
    },
  };
}

export function cargoOfClip(clip: Clip): Cargo {
  const kinds = ['sector', 'linedef', 'thing', 'vertex'] as const;
  const kind = kinds.find((each) => clip[each].length > 0) ?? 'vertex';
  return {
    name: counted(clip[kind].length, kind),
    points: clip.vertex.length > 0 ? clip.vertex : clip.thing,
    vertices: new Set(),
    stitches: clip.vertex.length > 0,
    place(edit, affine, stitch) {
      const renumberTags = stitch && settings.renumbersTags.value;
      const pasted = pasteClip(edit, clip, affine, { stitch, renumberTags });
      const ids = {
        sector: pasted.sectors,
        linedef: pasted.linedefs,
        thing: pasted.things,
        vertex: [],
      };
      return { elements: ids[kind].map((id) => ({ kind, id })), losses: pasted.losses };
    },
  };
}
