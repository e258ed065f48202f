import { fixEach, heap, idsWhere, type Rule } from '../../rule';

export const unusedElement: Rule = {
  id: 'unused-element',
  severity: 'note',
  title: 'A vertex, sidedef or sector belongs to no linedef',
  check({ map }) {
    const unused = [
      ['vertex', idsWhere(map, 'vertex', (_, id) => map.linesAtVertex(id).length === 0)],
      ['sidedef', idsWhere(map, 'sidedef', (_, id) => map.linesOfSidedef(id).length === 0)],
      ['sector', idsWhere(map, 'sector', (_, id) => map.sidedefsOfSector(id).length === 0)],
    ] as const;
    return unused.flatMap(([kind, ids]) =>
      heap(kind, ids, (count) => `No linedef uses ${count}, which only take up room.`),
    );
  },
  fix: fixEach('Delete them', (edit, id, kind) => edit.remove(kind, id)),
};
