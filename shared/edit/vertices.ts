import type { Edit } from '../map/edit';

/** Leads a twin's linedefs to the vertex that is kept, and removes the twin. Nothing is stitched. */
export function weldInto(edit: Edit, kept: number, twin: number): void {
  for (const id of edit.map.linesAtVertex(twin)) {
    const { v1, v2 } = edit.map.need('linedef', id);
    edit.set('linedef', id, { v1: v1 === twin ? kept : v1, v2: v2 === twin ? kept : v2 });
  }
  edit.remove('vertex', twin);
}
