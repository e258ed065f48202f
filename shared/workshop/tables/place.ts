import { perKind, type ElementRef } from '../../base/elements';
import { once } from '../../base/remembered';
import type { MapStore } from '../../map/store';
import type { MapPlace } from './table';

/** The elements of an open map that a row names. An index in the file is the rank of an id. */
export function placeOnMap(map: MapStore, { elements = [] }: MapPlace): ElementRef[] {
  const ids = perKind((kind) => once(() => map.ids(kind)));
  return elements.flatMap(({ kind, id: index }) => {
    const id = ids[kind]()[index];
    return id === undefined ? [] : { kind, id };
  });
}
