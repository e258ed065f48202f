import { WebIO } from '@gltf-transform/core';
import { validateBytes } from 'gltf-validator';
import { describe, expect, it } from 'vitest';
import { readArchive } from '@shared/archive/container';
import { Resources } from '@shared/assets/resources';
import { NONE } from '@shared/base/elements';
import { once } from '@shared/base/remembered';
import { decodeText } from '@shared/base/text';
import { deleteElements } from '@shared/edit/delete';
import { writeDxf } from '@shared/exchange/export/dxf';
import { exportMap } from '@shared/exchange/export/export';
import { findMaps } from '@shared/formats/maps';
import { withDefaults } from '@shared/games/game';
import { heightAt } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { slabsIn } from '@shared/geometry/slabs';
import type { MapDocument } from '@shared/map/document';
import { makeSample } from '../../build/sample/sample';
import {
  areaOf,
  blankMap,
  drawRoom,
  faultsOf,
  rectangle,
  roomAt,
  roomWithDais,
  vertexAt,
} from '../support/maps';
import { describeWith, FREEDOOM2 } from '../support/outside';
import { openArchive, openEntry, openMap } from '../support/wads';
import { imported } from './support';

const sample = once(() => readArchive('sample.wad', makeSample()));

async function validGlb(map: MapDocument, resources: Resources) {
  const [{ data }] = await exportMap(map, resources, 'glb', 'a.glb');
  const { issues } = await validateBytes(data);
  expect(issues.messages.filter((message: { severity: number }) => message.severity < 2)).toEqual(
    [],
  );
  return (await new WebIO().readBinary(data)).getRoot();
}

function ramp() {
  const map = blankMap('udmf');
  drawRoom(
    map,
    [
      [0, 0],
      [0, 256],
      [256, 0],
    ],
    { texturefloor: 'a b/../"c"\n' },
  );
  map.edit('Slope', (edit) => edit.set('vertex', vertexAt(map, 0, 256), { zfloor: 64 }));
  return map;
}

describe('models', () => {
  it('of the sample pass the glTF validator, with its slopes and its roof', async () => {
    const map = openEntry(sample(), findMaps(sample())[0]);
    const root = await validGlb(map, new Resources([sample()], map.game));
    const heights = (name: string) => {
      const part = root
        .listMeshes()[0]
        .listPrimitives()
        .find((each) => each.getMaterial()!.getName() === name)!;
      const positions = part.getAttribute('POSITION')!;
      expect(part.getMaterial()!.getBaseColorTexture()!.getSize()![0]).toBeGreaterThan(64);
      return positions.getMax([])[1] - positions.getMin([])[1];
    };
    expect(heights('ROOFTILE')).toBeGreaterThan(64);
    expect(heights('MEADOW')).toBeGreaterThan(256);
  });

  it('are written as OBJ in metres with y up, and names that stay names', async () => {
    const map = ramp();
    const files = await exportMap(map, new Resources([], map.game), 'obj', 'my map.obj');
    const [model, materials] = files.map(({ data }) => decodeText(data).text);
    expect(model).toContain('\nv 0 2 -8\n');
    expect(
      model
        .split('\n')
        .filter((text) => !/^((v|vt|f) [-\d./ e]+|(mtllib|o|usemtl) [\w.-]+|)$/.test(text)),
    ).toEqual([]);
    const named = [...(model + materials).matchAll(/(?:mtllib|map_Kd) (.*)/g)].map(
      (match) => match[1],
    );
    expect(named).toEqual(files.slice(1).map(({ name }) => name));
    await validGlb(map, new Resources([], map.game));
  });

  it('keep letters of any alphabet in their file names, so that two do not collide', async () => {
    const files = await exportMap(roomWithDais(), new Resources([]), 'obj', '地図.obj');
    expect(files.map(({ name }) => name)).toContain('地図.mtl');
  });

  it('are refused where one tag makes over half a million 3D floors', async () => {
    const map = roomWithDais(blankMap('udmf'));
    map.edit('Pile', (edit) => {
      const line = { ...map.need('linedef', 0), special: 160, arg0: 1, arg1: 1 };
      for (let i = 0; i < 710; i++) {
        edit.add('linedef', line);
        edit.add('sector', { id: 1 });
      }
    });
    expect(slabsIn(map, 2)).toHaveLength(16);
    await expect(exportMap(map, new Resources([]), 'obj', 'a.obj')).rejects.toThrow('of tag 1');
  });

  it.each(['glb', 'obj'] as const)(
    'are refused as %s where a height is too large',
    async (format) => {
      const map = ramp();
      map.edit('Raise', (edit) => edit.set('vertex', vertexAt(map, 0, 256), { zfloor: 1e308 }));
      await expect(exportMap(map, new Resources([]), format, 'a')).rejects.toThrow(
        /MAP01.*(sector|linedef) \d lies too far out, or too high/,
      );
    },
  );

  it('stay valid where a flat is scaled beyond all measure', async () => {
    const map = ramp();
    map.edit('Scale', (edit) => edit.set('sector', 0, { xscalefloor: 1e308 }));
    expect((await validGlb(map, new Resources([]))).listMeshes()).toHaveLength(1);
  });

  it('are refused for an empty map', async () => {
    await expect(exportMap(blankMap(), new Resources([]), 'glb', 'a.glb')).rejects.toThrow(
      /no surfaces/,
    );
  });
});

const sectorsOf = (map: MapDocument) =>
  map.ids('sector').map((id) => ({
    ...withDefaults(map.game, 'sector', map.need('sector', id)),
    area: areaOf(map, id),
  }));
const roundTrip = (map: MapDocument) => imported(writeDxf(map), {}, map.game).map;

describe('DXF reads back', () => {
  it('to the same sectors, with thin ones open and pillars solid', () => {
    const map = roomWithDais();
    drawRoom(map, rectangle(600, 0, 900, 300), { texturefloor: 'A%%D^\\', special: 9, id: 4 });
    drawRoom(map, rectangle(620, 20, 622, 200), { heightfloor: -8 });
    const pillar = drawRoom(map, rectangle(700, 100, 800, 200));
    map.edit('Pillar', (edit) => deleteElements(edit, 'sector', [pillar]));
    const copy = roundTrip(map);
    expect(sectorsOf(copy)).toEqual(sectorsOf(map));
    expect([roomAt(copy, 750, 150), faultsOf(copy)]).toEqual([NONE, []]);
    expect(copy.table('thing')).toMatchObject([{ type: 1, x: map.need('thing', 0).x }]);
  });

  it('with its vertex heights', () => {
    expect(heightAt(planesOf(roundTrip(ramp())).floor(0), { x: 0, y: 128 })).toBe(32);
  });
});

describeWith([FREEDOOM2], "Freedoom's MAP01", () => {
  it('passes the glTF validator', async () => {
    const map = openMap(FREEDOOM2.path, 'MAP01');
    const root = await validGlb(map, new Resources([openArchive(FREEDOOM2.path)], map.game));
    expect(root.listTextures().length).toBeGreaterThan(30);
  });

  it('comes back from DXF as the same sectors', () => {
    const map = openMap(FREEDOOM2.path, 'MAP01');
    expect(sectorsOf(roundTrip(map))).toEqual(sectorsOf(map));
  });
});
