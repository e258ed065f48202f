import { encodePng } from '../../assets/pictures/png';
import { NO_BYTES } from '../../base/bytes';
import { encodeText } from '../../base/text';
import type { MapDocument } from '../../map/document';
import { sketchToPixels } from '../../scene/mapPicture/pixels';
import { sketchMap } from '../../scene/mapPicture/sketch';
import { sketchToSvg } from '../../scene/mapPicture/svg';

export const PICTURE_FORMATS = ['svg', 'png'] as const;
export type PictureFormat = (typeof PICTURE_FORMATS)[number];
export const PICTURE_SIZES = { least: 64, usual: 1600, most: 8192 };

/** `size` is the longer side in pixels. */
export function renderMap(
  map: MapDocument,
  format: PictureFormat,
  size = PICTURE_SIZES.usual,
): Uint8Array {
  const sketch = sketchMap(map, { size });
  if (format === 'svg') return encodeText(sketchToSvg(sketch));
  const rgba = new Uint8Array(sketchToPixels(sketch).buffer);
  return encodePng({ width: sketch.width, height: sketch.height, left: 0, top: 0, rgba }, NO_BYTES);
}
