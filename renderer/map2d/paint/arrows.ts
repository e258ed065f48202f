import type { ElementRef, Point } from '@shared/base/elements';
import { along } from '@shared/geometry/measure';
import { heartOf } from '@shared/geometry/triangles';
import type { MapDocument } from '@shared/map/document';
import { linksOf, type End, type Link } from '../links';
import type { Painter } from '../painter';
import { paintElement } from './highlight';

/** More than this is a thicket that tells nothing. */
const MOST_ARROWS = 200;

function placeOf(map: MapDocument, { kind, id }: End): Point | undefined {
  if (kind === 'thing') return map.get(kind, id);
  if (kind === 'sector') return heartOf(map, id);
  const ends = map.endsOf(id);
  return ends && along(...ends, 0.5);
}

function paintArrow(painter: Painter, [from, to]: readonly (Point | undefined)[]): void {
  if (!from || !to) return;
  painter.dot(from, 2.5, { colour: 'map-link' });
  painter.arrow(from, to, { colour: 'map-link', width: 1.4 });
}

/** Arrows to what these elements act on, and from what acts on them. */
export function paintLinksOf(
  painter: Painter,
  map: MapDocument,
  elements: readonly ElementRef[],
): void {
  const links: Link[] = [];
  for (const { kind, id } of elements) {
    if (kind === 'vertex' || kind === 'sidedef' || links.length >= MOST_ARROWS) continue;
    for (const link of linksOf(map).of({ kind, id }).slice(0, MOST_ARROWS)) {
      const far = link.find((end) => end.kind !== kind || end.id !== id);
      if (far) paintElement(painter, map, far, 'map-link');
      links.push(link);
    }
  }
  for (const link of links)
    paintArrow(
      painter,
      link.map((end) => placeOf(map, end)),
    );
}

/** Every arrow of a map, worked out again only after an edit has ended. */
export class AllArrows {
  private arrows: (Point | undefined)[][] = [];
  private revision = -1;

  constructor(private readonly map: MapDocument) {}

  paint(painter: Painter): void {
    const { map } = this;
    if (this.revision !== map.revision && !map.isEditing) {
      this.revision = map.revision;
      this.arrows = linksOf(map)
        .all()
        .map((link) => link.map((end) => placeOf(map, end)));
    }
    const seen = this.arrows.filter((ends) =>
      ends.some((end) => end && painter.viewport.shows(end)),
    );
    for (const arrow of seen.slice(0, MOST_ARROWS)) paintArrow(painter, arrow);
  }
}
