import type { Point } from '../../base/elements';
import { escapeMarkup } from '../../base/markup';
import type { MapDocument } from '../../map/document';
import { sketchMap } from '../../scene/mapPicture/sketch';
import { sketchToSvg } from '../../scene/mapPicture/svg';
import type { Finding } from '../finding';
import { isMarked } from './listing';

/** Large enough for whole pixels to look smooth, which halves the size of the markup. */
const SIZE_PIXELS = 1600;
const MARK_RADIUS_PIXELS = 21;
const MOST_MARKS = 99;

/** The findings that the picture shows. Each one's number is its place in this list, from 1. */
export function numberedOf(findings: readonly Finding[]): (Finding & { at: Point })[] {
  return findings.filter(isMarked).slice(0, MOST_MARKS);
}

export function pictureOf(map: MapDocument, findings: readonly Finding[]): string {
  const sketch = sketchMap(map, { size: SIZE_PIXELS });
  const layers = sketch.layers.map((layer) => ({
    ...layer,
    numbers: layer.numbers.map(Math.round),
  }));
  const marks = numberedOf(findings).map(({ at, severity, message }, index) => {
    const { x, y } = sketch.toPixels(at);
    return (
      `<g class="mark ${severity}" transform="translate(${Math.round(x)} ${Math.round(y)})">` +
      `<title>${escapeMarkup(message)}</title>` +
      `<circle r="${MARK_RADIUS_PIXELS}"/><text>${index + 1}</text></g>`
    );
  });
  // The gravest come first in the list, and must end up on top.
  return sketchToSvg({ ...sketch, layers }, marks.reverse().join('\n'));
}
