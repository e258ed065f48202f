import fc from 'fast-check';
import { expect, it } from 'vitest';
import { EMPTY_MESH, FLOATS_PER_VERTEX, joinMeshes, valueAt, type Mesh } from '@shared/scene/mesh';
import { Patchwork } from '@shared/scene/patchwork';

function meshOf(mark: number, triangles: number): Mesh {
  if (triangles === 0) return EMPTY_MESH;
  const indices = Uint32Array.from({ length: triangles * 3 }, (_, i) => i);
  return { vertices: new Float32Array(indices.length * FLOATS_PER_VERTEX).fill(mark), indices };
}

const marksOf = (mesh: Mesh, indexCount = mesh.indices.length) =>
  Array.from({ length: indexCount }, (_, i) => valueAt(mesh, i, 0))
    .filter(Boolean)
    .join();

it('a copy that is sent only the patches draws what a fresh join would', () => {
  const step = fc.record({ drop: fc.nat(6), add: fc.array(fc.nat(300), { maxLength: 3 }) });
  let patches = 0;
  const property = fc.property(fc.array(step, { minLength: 10, maxLength: 20 }), (steps) => {
    const patchwork = new Patchwork();
    let [parts, copy, mark] = [[] as Mesh[], EMPTY_MESH, 0];
    for (const { drop, add } of steps) {
      const added = add.map((size) => meshOf(++mark, size));
      const patch = patchwork.patch(parts.slice(drop, drop + 1), added);
      parts = [...parts.toSpliced(drop, 1), ...added];
      if (!patch) patchwork.join(parts, true);
      const { vertices, indices } = patchwork.mesh;
      if (patch) {
        patches++;
        for (const { start, count } of patch.vertices)
          copy.vertices.set(vertices.subarray(start, start + count), start);
        const { start, count } = patch.indices;
        copy.indices.set(indices.subarray(start, start + count), start);
      } else copy = { vertices: vertices.slice(), indices: indices.slice() };
      expect(marksOf(copy, patchwork.indexCount)).toBe(marksOf(joinMeshes(parts)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 20 });
  expect(patches).toBeGreaterThan(100);
});

it('takes no spare room until it is edited', () => {
  const patchwork = new Patchwork();
  const parts = [meshOf(1, 2), meshOf(2, 3)];
  patchwork.join(parts);
  expect(patchwork.mesh).toEqual(joinMeshes(parts));
  expect(patchwork.patch([parts[0]], [])).toBeUndefined();
});
