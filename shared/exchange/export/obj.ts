import type { Palette } from '../../assets/palette';
import type { NamedBytes } from '../../base/bytes';
import { encodeText } from '../../base/text';
import type { Skin } from '../../scene/skins';
import { UNITS_PER_METRE } from '../plan/placing';
import { hasHoles, skinAsPng, type Part } from './model';

/** OBJ has no quoting, so a name keeps only what is safe in it and in a file's name. */
function plainName(name: string): string {
  return name.replace(/[^\p{L}\p{M}\p{N}_-]/gu, '_').slice(0, 60);
}

function eachTuple(
  values: readonly number[],
  size: number,
  spell: (tuple: number[]) => string,
): string {
  return Array.from({ length: values.length / size }, (_, i) =>
    spell(values.slice(i * size, (i + 1) * size)),
  ).join('\n');
}

const short = (value: number): number => Number(value.toFixed(5));

/** The model in metres, then the files that go beside it: its materials and their textures. */
export function writeObj(
  name: string,
  parts: readonly Part[],
  palette: Palette,
  fileName: string,
): NamedBytes[] {
  const stem = plainName(fileName.replace(/\.obj$/i, ''));
  const pictureOf = (skin: Skin): string =>
    `${stem}_textures/${skin.id}_${plainName(skin.name)}.png`;
  const model = [`mtllib ${stem}.mtl`, `o ${plainName(name)}`];
  const materials: string[] = [];
  let first = 1;
  parts.forEach(({ skin, opacity, positions, uvs, indices }, index) => {
    const material = `${plainName(skin.name)}.${index}`;
    model.push(
      eachTuple(
        positions,
        3,
        (xyz) => `v ${xyz.map((value) => short(value / UNITS_PER_METRE)).join(' ')}`,
      ),
      eachTuple(uvs, 2, ([u, v]) => `vt ${short(u)} ${short(1 - v)}`),
      `usemtl ${material}`,
      eachTuple(
        indices,
        3,
        (face) => `f ${face.map((at) => `${first + at}/${first + at}`).join(' ')}`,
      ),
    );
    first += positions.length / 3;
    materials.push(
      `newmtl ${material}`,
      'Kd 1 1 1',
      'Ks 0 0 0',
      `d ${short(opacity)}`,
      `map_Kd ${pictureOf(skin)}`,
    );
    materials.push(...(hasHoles(skin) ? [`map_d ${pictureOf(skin)}`] : []), '');
  });
  const skins = [...new Set(parts.map(({ skin }) => skin))];
  return [
    { name: fileName, data: encodeText(`${model.join('\n')}\n`) },
    { name: `${stem}.mtl`, data: encodeText(materials.join('\n')) },
    ...skins.map((skin) => ({ name: pictureOf(skin), data: skinAsPng(skin, palette) })),
  ];
}
