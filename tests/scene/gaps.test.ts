import { expect, it } from 'vitest';
import { Resources } from '@shared/assets/resources';
import { SIDES, type Point } from '@shared/base/elements';
import { findMaps } from '@shared/formats/maps';
import { along, fractionAlong } from '@shared/geometry/measure';
import { heightAt, isLevel, planeThrough, type Point3 } from '@shared/geometry/plane';
import { rightness } from '@shared/geometry/predicates';
import type { MapDocument } from '@shared/map/document';
import {
  codeOf,
  FLOATS_PER_VERTEX,
  pointAt,
  valueAt,
  VERTEX,
  type Target,
} from '@shared/scene/mesh';
import { Scene } from '@shared/scene/scene';
import { Skins } from '@shared/scene/skins';
import { controlsOf } from '@shared/geometry/controls';
import { bigMap } from '../support/bigMap';
import { blankMap, drawRoom, lineAt, rectangle } from '../support/maps';
import { CORPUS, describeWith } from '../support/outside';
import { corpusFile, openArchive, openEntry } from '../support/wads';

/** Vertices are 32-bit floats, which far from the origin are good to about this. */
const TOLERANCE = 0.05;
const SAMPLES = [0.02, 0.25, 0.5, 0.75, 0.98];

type Triangle = Point3[];

const sceneOf = (map: MapDocument) => new Scene(map, new Skins(new Resources([], map.game)));

/** Each sector's own triangles, by what they belong to. Nothing but the mesh is consulted. */
function facesBySector(scene: Scene) {
  const faces = new Map<string, Triangle[]>();
  const skies = new Set<number>();
  for (const piece of scene.chunks.flatMap((chunk) => [...chunk.pieces.values()])) {
    for (const mesh of [piece.meshes.solid, piece.meshes.unseen]) {
      for (let index = 0; index < mesh.indices.length; index += 3) {
        const code = valueAt(mesh, index, VERTEX.target);
        if (mesh === piece.meshes.unseen) skies.add(code);
        const key = `${piece.sectorId} ${code}`;
        if (!faces.has(key)) faces.set(key, []);
        faces.get(key)!.push([0, 1, 2].map((corner) => pointAt(mesh, index + corner)));
      }
    }
  }
  return {
    of: (sectorId: number, target: Target) => faces.get(`${sectorId} ${codeOf(target)}`) ?? [],
    isSky: (id: number, part: 'floor' | 'ceiling') =>
      skies.has(codeOf({ kind: 'sector', id, part })),
  };
}

/** The heights between which an upright triangle crosses the vertical at `share` of a wall. */
function spanOf(triangle: Triangle, [start, end]: Point[], share: number) {
  const heights = triangle.flatMap((a, i) => {
    const b = triangle[(i + 1) % 3];
    const [from, to] = [a, b].map((corner) => fractionAlong(start, end, corner));
    const isCrossed = from !== to && (from - share) * (to - share) <= 0;
    return isCrossed ? [a.z + ((b.z - a.z) * (share - from)) / (to - from)] : [];
  });
  return heights.length > 0 ? [[Math.min(...heights), Math.max(...heights)]] : [];
}

/** Where a side's walls and its opening fail to span its floor and ceiling, or poke under them. */
function gapsIn(scene: Scene) {
  const { map } = scene;
  const faces = facesBySector(scene);
  const area = ([a, b, c]: Triangle) => Math.abs(rightness(a, b, c));
  const planes = new Map(
    map.ids('sector').map((id) => {
      const [floor, ceiling] = (['floor', 'ceiling'] as const).map((part) => {
        const [largest] = faces
          .of(id, { kind: 'sector', id, part })
          .sort((a, b) => area(b) - area(a));
        return largest && planeThrough(largest[0], largest[1], largest[2]);
      });
      // False floors are drawn in several places at once, and have a test of their own.
      const isFalse = controlsOf(map)
        .aimedAt(map.need('sector', id))
        .some((c) => c.action === 'heights');
      return [id, floor && !isFalse ? { floor, ceiling: ceiling ?? floor } : undefined];
    }),
  );
  const gaps: string[] = [];
  let slopedSides = 0;
  for (const id of map.ids('linedef')) {
    for (const side of SIDES) {
      const [ownId, otherId] = [map.sectorOf(id, side), map.sectorOf(id, side ? 0 : 1)];
      const [own, other] = [planes.get(ownId), planes.get(otherId)];
      const ends = [...(map.endsOf(id) ?? [])];
      if (
        !own ||
        (otherId >= 0 && !other) ||
        ends[0].x + ',' + ends[0].y === ends[1].x + ',' + ends[1].y
      )
        continue;
      if (controlsOf(map).ofLine(id)?.action === 'horizon') continue;
      if (!isLevel(own.floor) || !isLevel(own.ceiling)) slopedSides++;
      const isOpenTo = (part: 'floor' | 'ceiling') =>
        faces.isSky(ownId, part) && faces.isSky(otherId, part);
      const walls = (['top', 'middle', 'bottom'] as const).flatMap((part) =>
        faces.of(ownId, { kind: 'linedef', id, side, part }),
      );
      for (const share of SAMPLES) {
        const at = along(ends[0], ends[1], share);
        const [floor, ceiling] = [heightAt(own.floor, at), heightAt(own.ceiling, at)];
        const spans = walls.flatMap((triangle) => spanOf(triangle, ends, share));
        if (spans.some(([low]) => low < floor - TOLERANCE)) gaps.push(`linedef ${id} pokes under`);
        if (other) {
          const [low, high] = [heightAt(other.floor, at), heightAt(other.ceiling, at)];
          spans.push([low, high]);
          if (isOpenTo('ceiling')) spans.push([high, Infinity]);
          if (isOpenTo('floor')) spans.push([-Infinity, low]);
        }
        let reached = floor;
        for (const [low, high] of spans.sort((a, b) => a[0] - b[0])) {
          if (low <= reached + TOLERANCE) reached = Math.max(reached, high);
        }
        if (reached < ceiling - TOLERANCE)
          gaps.push(`linedef ${id} side ${side} is open at ${reached}`);
      }
    }
  }
  return { gaps, slopedSides };
}

/** Two rooms whose floors cross halfway along the line between them. */
function crossingFloors() {
  const map = blankMap('udmf');
  const tilted = (b: number, d: number) => ({
    floorplane_a: 0,
    floorplane_b: b,
    floorplane_c: 0.8,
    floorplane_d: d,
  });
  drawRoom(map, rectangle(0, 0, 128, 128), { ...tilted(-0.6, 0), heightceiling: 256 });
  drawRoom(map, rectangle(128, 0, 256, 128), { ...tilted(0.6, -76.8), heightceiling: 256 });
  return map;
}

it('ends each side’s wall in a point where two floors cross', () => {
  const map = crossingFloors();
  const scene = sceneOf(map);
  const id = lineAt(map, 128, 32);
  for (const side of SIDES) {
    const [triangle, ...rest] = facesBySector(scene).of(map.sectorOf(id, side), {
      kind: 'linedef',
      id,
      side,
      part: 'bottom',
    });
    expect(rest).toEqual([]);
    expect(triangle).toContainEqual({ x: 128, y: 64, z: 48 });
  }
  expect(gapsIn(scene).gaps).toEqual([]);
});

it('notices a floor that has moved a quarter of a unit from its walls', () => {
  const scene = sceneOf(crossingFloors());
  const { vertices } = scene.chunks[0].pieces.get(0)!.meshes.solid;
  for (let at = 0; at < vertices.length; at += FLOATS_PER_VERTEX)
    if (vertices[at + VERTEX.target] === 0) vertices[at + 2] -= 0.25;
  expect(gapsIn(scene).gaps.length).toBeGreaterThan(0);
});

it('leaves no gap in generated terrain with some corners unset', () => {
  const map = bigMap(600);
  map.edit('Unset', (edit) => {
    for (const id of map.ids('vertex'))
      if (id % 3 === 0) edit.set('vertex', id, { zfloor: undefined });
  });
  const { gaps, slopedSides } = gapsIn(sceneOf(map));
  expect(gaps).toEqual([]);
  expect(slopedSides).toBeGreaterThan(1000);
});

describeWith([CORPUS], 'the corpus’s sloped maps', () => {
  it.each([
    'eternity-udmf/rrsp3__DROWSY_JOURNEY.PKE',
    'hexen/armageddon__map10.wad',
    'hexen/hypnotoad90__RJECT04.wad',
    'hexen/wadptr__6fiffy6.wad',
    'ringracers/stardust__DR_SealedStarPack-b1.pk3',
    'srb2-binary/starmania__MAP04.wad',
    'srb2-pk3/starmania__MAPST-MetallicCity-Refactor.pk3',
    'srb2-udmf/murder__MAPK5.WAD',
    'srb2-udmf/murder__MAPK7.WAD',
    'srb2-udmf/murder__MAPKB.WAD',
    'srb2-udmf/murder__MAPKH.WAD',
    'srb2-udmf/thepast__MAPNZ.wad',
    'zdoom-udmf/20heretics__MAP06.wad',
    'zdoom-udmf/20heretics__MAP09.wad',
    'zdoom-udmf/20heretics__MAP15.wad',
    'zdoom-udmf/hypnotoad90__JMMC04.wad',
    'zdoom-udmf/tgrdm3__NativeBase.wad',
  ])('%s has slopes and no gaps', (path) => {
    const archive = openArchive(corpusFile(path));
    const entries = findMaps(archive);
    expect(entries).not.toEqual([]);
    for (const entry of entries) {
      const { gaps, slopedSides } = gapsIn(sceneOf(openEntry(archive, entry)));
      expect(gaps.slice(0, 5), entry.name).toEqual([]);
      expect(slopedSides, entry.name).toBeGreaterThan(0);
    }
  });
});
