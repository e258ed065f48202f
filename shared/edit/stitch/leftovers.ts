import type { Linedef } from '../../base/elements';
import { boxAround } from '../../map/boxes';
import type { Edit } from '../../map/edit';
import { heightThingsAt } from '../slopes/heightThings';

/** Removes those of the vertices that no linedef uses. */
export function removeLoneVertices(edit: Edit, vertexIds: Iterable<number>): void {
  const { map } = edit;
  const lone = [...vertexIds].filter(
    (id) => map.get('vertex', id) && map.linesAtVertex(id).length === 0,
  );
  const heightThings = heightThingsAt(map, lone);
  for (const id of lone) edit.remove('vertex', id);
  for (const id of heightThings) {
    if (map.near('vertex', boxAround(map.need('thing', id))).length === 0) edit.remove('thing', id);
  }
}

/** Collects what an operation lets go of, and at its end removes whatever nothing uses. */
export class Leftovers {
  readonly vertices = new Set<number>();
  readonly sectors = new Set<number>();

  constructor(private readonly edit: Edit) {}

  /** Call this once no linedef should refer to the sidedef; a packed one stays for the others. */
  releaseSidedef(sidedefId: number): void {
    const sidedef = this.edit.map.get('sidedef', sidedefId);
    if (!sidedef) return;
    this.sectors.add(sidedef.sector);
    if (this.edit.map.linesOfSidedef(sidedefId).length === 0) {
      this.edit.remove('sidedef', sidedefId);
    }
  }

  removeLine(lineId: number): void {
    const line = this.edit.map.get('linedef', lineId);
    if (!line) return;
    this.edit.remove('linedef', lineId);
    this.releaseParts(line);
  }

  releaseParts(line: Linedef): void {
    this.vertices.add(line.v1).add(line.v2);
    this.releaseSidedef(line.sidefront);
    this.releaseSidedef(line.sideback);
  }

  sweep(): void {
    const { edit } = this;
    removeLoneVertices(edit, this.vertices);
    for (const id of this.sectors) {
      const sidedefs = edit.map.sidedefsOfSector(id);
      if (sidedefs.some((sidedefId) => edit.map.linesOfSidedef(sidedefId).length > 0)) continue;
      for (const sidedefId of sidedefs) edit.remove('sidedef', sidedefId);
      edit.remove('sector', id);
    }
  }
}
