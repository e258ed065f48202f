import { computed, markRaw, ref, shallowReactive, shallowRef, type ComputedRef } from 'vue';
import type { Resources } from '@shared/assets/resources';
import type { Box, ElementRef, Kind, Point } from '@shared/base/elements';
import { Listeners } from '@shared/base/listeners';
import { boxOfPoints } from '@shared/map/boxes';
import type { MapDocument } from '@shared/map/document';
import { Selection, type Surface } from '@shared/map/selection';
import type { Camera } from '@shared/scene/camera';
import { notify } from '../ui/notices';
import type { OpenArchive } from './openArchive';

/** The middle of the 2D view, and its zoom. */
export interface Viewport extends Point {
  readonly pixelsPerUnit: number;
}

export interface Marker {
  readonly at: Point;
  readonly severity: 'error' | 'warning' | 'note';
}

/** A request that both views show a place. */
export interface Reveal {
  readonly box: Box;
  /** Exactly where the 3D camera should stand; otherwise it finds a view of the box. */
  readonly camera?: Camera;
  /** The way that it should face, as nearly as it can; otherwise the way that it does. */
  readonly yawDegrees?: number;
}

export type Mode = Exclude<Kind, 'sidedef'>;

/** A map in the window: its document, and the state that the views and panels share. */
export class OpenMap {
  readonly selection = new Selection();
  /** Read these in a `computed` to follow the document or the selection, which are not reactive. */
  readonly revision = ref(0);
  readonly selectionRevision = ref(0);
  readonly resources: ComputedRef<Resources>;
  /** The kind of element that the 2D view picks. */
  readonly mode = ref<Mode>('linedef');
  readonly hover = shallowRef<ElementRef | Surface>();
  /** Where the pointer last was in the 2D view. */
  readonly cursor = shallowRef<Point>();
  /** Each is undefined until its view has been shown. */
  readonly camera = shallowRef<Camera>();
  readonly viewport = shallowRef<Viewport>();
  /** Places that both views mark, by the feature that set them. */
  readonly markers = shallowReactive(new Map<string, readonly Marker[]>());
  readonly reveals = new Listeners<Reveal>();
  readonly closed = new Listeners();
  /** Whether a stroke is half drawn, and so not in the document yet. The 2D editor sets this. */
  hasStroke = (): boolean => false;

  constructor(
    readonly archive: OpenArchive,
    /** Of its entry in the archive. */
    readonly key: string,
    readonly document: MapDocument,
  ) {
    markRaw(this);
    this.resources = computed(() => archive.resourcesFor(document.game));
    this.selection.changes.add(() => this.selectionRevision.value++);
    this.closed.add(
      document.changes.add((diff) => {
        this.selection.follow(diff);
        const { value: hovered } = this.hover;
        if (hovered && !document.get(hovered.kind, hovered.id)) this.hover.value = undefined;
        this.revision.value++;
      }),
    );
  }

  /** Reactive, unlike its document's. */
  get name(): string {
    return this.archive.maps.find(({ key }) => key === this.key)?.name ?? this.document.name;
  }

  /** Also true of one that was read again, whose edits would go nowhere. */
  get isClosed(): boolean {
    return this.archive.openMaps.get(this.key) !== this;
  }

  /** Undo cannot bring back a half-drawn stroke, so much must wait for it. Says so if it must. */
  isStrokeInTheWay(): boolean {
    if (!this.hasStroke()) return false;
    notify('Finish the stroke with Enter, or drop it with Esc.');
    return true;
  }

  /** Selects the elements, and brings them or else `at` into both views. */
  reveal(elements: readonly ElementRef[], at?: Point, yawDegrees?: number): void {
    const selectable = elements
      .filter(({ kind, id }) => this.document.get(kind, id))
      .flatMap(({ kind, id }): ElementRef[] =>
        kind === 'sidedef'
          ? this.document.linesOfSidedef(id).map((line) => ({ kind: 'linedef', id: line }))
          : [{ kind, id }],
      );
    if (selectable.length > 0) this.mode.value = selectable[0].kind as Mode;
    this.selection.setElements(selectable);
    const corners = selectable.flatMap(({ kind, id }) => {
      const box = this.document.boxOf(kind, id);
      return box
        ? [
            { x: box.minX, y: box.minY },
            { x: box.maxX, y: box.maxY },
          ]
        : [];
    });
    const box = boxOfPoints(at ? [at] : corners);
    if (box) this.reveals.tell({ box, yawDegrees });
  }

  /** Looks where another did, as when a map is read again. */
  takeViewsOf(other: OpenMap): void {
    this.mode.value = other.mode.value;
    this.camera.value = other.camera.value;
    this.viewport.value = other.viewport.value;
  }
}

/** A feature's own state for each map, made when it is first asked for and freed with the map. */
export function perMap<State>(make: (map: OpenMap) => State): (map: OpenMap) => State {
  const states = new WeakMap<OpenMap, State>();
  return (map) => {
    if (!states.has(map)) states.set(map, make(map));
    return states.get(map) as State;
  };
}
