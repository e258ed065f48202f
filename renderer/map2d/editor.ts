import { NONE, type Box, type ElementRef, type Point, type Thing } from '@shared/base/elements';
import { Listeners } from '@shared/base/listeners';
import { convertSelection } from '@shared/edit/elements';
import { clamp } from '@shared/geometry/measure';
import { boxAround, boxOfPoints, cornersOf, grownBox } from '@shared/map/boxes';
import type { MapDocument } from '@shared/map/document';
import type { Selection } from '@shared/map/selection';
import { effectScope, ref, shallowRef, watch } from 'vue';
import { showsInspector } from '../shell/layout';
import { reportError } from '../ui/notices';
import { perMap, type Mode, type OpenMap } from '../workspace/openMap';
import { MODES, NO_FILTER, passesFilter, type Look } from './look';
import { pick } from './picking';
import { GRID_SIZES, settings } from './settings';
import { snap, type Snapped, type SnapRules } from './snap';
import { SelectTool } from './tools/select';
import type { Gesture, Pointer, Tool } from './tools/tool';
import { Viewport } from './viewport';
import { warmUpDrawing } from './warmUp';

const PICK_PIXELS = 12;
const SNAP_PIXELS = { least: 5, most: 10 };
const BLANK_MAP_RADIUS = 512;
const REVEAL_MARGIN = 160;
/** Further out than this, something on screen is still too small to count as shown. */
const LEAST_REVEALED_SCALE = 0.25;

interface SnapOptions extends Pick<SnapRules, 'moving' | 'drawn'> {
  /** The point from which the angle can be locked. */
  readonly from?: Point;
  /** For things, which walls should not attract. */
  readonly isLoose?: boolean;
}

/** How a selection came about that the user did not build up. Only `placed` outlasts its mode. */
type Passing = 'pointed-at' | 'placed';

/** The state of 2D editing for one map: where it looks, and the tool and gesture in use. */
export class Editor {
  readonly map: MapDocument;
  readonly selection: Selection;
  readonly viewport = new Viewport();
  readonly thingFilter = shallowRef(NO_FILTER);
  readonly showsFilter = ref(false);
  /** Told when what the tool shows or hints may have changed. */
  readonly changes = new Listeners();
  private readonly selecting: Tool = new SelectTool(this);
  readonly tool = shallowRef(this.selecting);
  readonly gesture = shallowRef<Gesture>();
  /** Undefined while it is outside the view. */
  pointer: Pointer | undefined;
  private lastChosen: { id: number; thing: Thing } | undefined;
  private passing: Passing | undefined;
  private isActing = false;
  private afterTool: (() => void) | undefined;

  constructor(readonly open: OpenMap) {
    this.map = open.document;
    this.selection = open.selection;
    const { value: seen } = open.viewport;
    if (seen) this.viewport.lookAt({ x: seen.x, y: seen.y }, seen.pixelsPerUnit);
    else this.viewport.fit(this.mapBox());
    this.viewport.changes.add(() => {
      open.viewport.value = { ...this.viewport.centre, pixelsPerUnit: this.viewport.scale };
    });
    this.selection.changes.add(() => this.followSelection());
    open.closed.add(this.map.changes.add(() => this.map.isEditing || this.aimAgain()));
    open.hasStroke = () => this.tool.value.hasStroke?.() ?? false;
    // A preview is kept when anything else needs the map, as it is when the mode changes.
    open.closed.add(
      this.map.interruptions.add(() => {
        if (this.tool.value.refresh && !this.gesture.value) this.leaveTool();
      }),
    );
    open.reveals.add(({ box }) => this.reveal(box));

    const scope = effectScope(true);
    scope.run(() => {
      const optionValues = (): unknown[] =>
        (this.tool.value.options ?? []).map((option) => 'value' in option && option.value.value);
      watch(optionValues, () => this.refreshTool());
      watch([open.mode, this.thingFilter], () => this.aimAgain());
    });
    open.closed.add(() => {
      scope.stop();
      try {
        this.leaveTool();
      } catch (error) {
        reportError(error);
      }
    });
  }

  get mode(): Mode {
    return this.open.mode.value;
  }

  /** Only UDMF holds fractions. */
  get gridSizes(): number[] {
    return GRID_SIZES.filter((size) => size >= 1 || this.map.format === 'udmf');
  }

  get gridSize(): number {
    return Math.max(settings.gridSize.value, this.gridSizes[0]);
  }

  get look(): Look {
    return {
      mode: this.mode,
      view: settings.view.value,
      gridSize: this.gridSize,
      showsGrid: settings.showsGrid.value,
      shadesSlopes: settings.shadesSlopes.value,
      thingFilter: this.thingFilter.value,
    };
  }

  /** No tool or gesture is at work, so a command may edit the map. Reactive. */
  get isIdle(): boolean {
    return this.tool.value === this.selecting && !this.gesture.value && !this.map.isEditing;
  }

  /** How near the pointer must be to pick something, in map units. */
  get reach(): number {
    return PICK_PIXELS / this.viewport.scale;
  }

  /** The thing last selected, which new ones take after: as it is now, or as it was if deleted. */
  get lastThing(): Thing | undefined {
    const { lastChosen } = this;
    return lastChosen && (this.map.get('thing', lastChosen.id) ?? lastChosen.thing);
  }

  get hovered(): number {
    const { value: hover } = this.open.hover;
    return hover?.kind === this.mode ? hover.id : NONE;
  }

  set hovered(id: number) {
    const isSame = id === NONE ? !this.open.hover.value : id === this.hovered;
    if (!isSame) this.open.hover.value = id === NONE ? undefined : { kind: this.mode, id };
  }

  /** What a command acts on: the selection, or failing that what is under the pointer. */
  targets(): number[] {
    const selected = this.selection.ids(this.mode);
    return selected.length > 0 || this.hovered === NONE ? selected : [this.hovered];
  }

  mapBox(): Box {
    const points = [...this.map.table('vertex'), ...this.map.table('thing')];
    return boxOfPoints(points) ?? boxAround({ x: 0, y: 0 }, BLANK_MAP_RADIUS);
  }

  isShown(thing: Thing): boolean {
    return passesFilter(this.map.game, thing, this.thingFilter.value);
  }

  pickAt(point: Point): number {
    return pick(this.map, this.mode, point, this.reach, (thing) => this.isShown(thing));
  }

  snap(pointer: Pointer, options: SnapOptions = {}): Snapped {
    const { at, invertsGrid, invertsGeometry, isConstrained } = pointer;
    const { from, isLoose, ...rules } = options;
    const { scale } = this.viewport;
    const gridSize = settings.snapsToGrid.value === invertsGrid ? undefined : this.gridSize;
    // On a fine grid a wall must not swallow the grid points beside it.
    const pixels = clamp(((gridSize ?? Infinity) * scale) / 2, SNAP_PIXELS.least, SNAP_PIXELS.most);
    const reach =
      isLoose || settings.snapsToGeometry.value === invertsGeometry ? undefined : pixels / scale;
    return snap(this.map, at, {
      ...rules,
      gridSize,
      reach,
      lockedFrom: isConstrained ? from : undefined,
    });
  }

  /** Carries the selection over: it becomes the elements of the new kind that it wholly covers. */
  setMode(mode: Mode): void {
    if (!this.open.hasStroke()) this.leaveTool();
    const [from, { map, selection }] = [this.mode, this];
    if (mode === from) return;
    const { passing } = this;
    const kept = passing === 'pointed-at' ? [] : selection.ids(from);
    const ids = convertSelection(map, from, kept, mode);
    this.open.mode.value = mode;
    selection.set(
      mode,
      mode === 'thing' ? ids.filter((id) => this.isShown(map.need(mode, id))) : ids,
    );
    if (passing === 'placed') this.passing = passing;
  }

  /** The next click replaces it. */
  selectInPassing(elements: readonly ElementRef[], why: Passing = 'pointed-at'): void {
    this.selection.setElements(elements);
    this.passing = why;
  }

  dropPassingSelection(): void {
    if (this.passing) this.selection.clear();
  }

  inspect(id: number): void {
    if (!this.selection.has(this.mode, id)) this.selectInPassing([{ kind: this.mode, id }]);
    showsInspector.value = true;
  }

  /** `make` runs once the tool before it has let go of the map. */
  takeUp(make: () => Tool, afterwards?: () => void): void {
    this.leaveTool();
    this.tool.value = make();
    this.afterTool = afterwards;
    this.hovered = NONE;
    this.aimAgain();
    warmUpDrawing(this.map.game);
  }

  /** Returns to selecting. What the tool has not committed is lost. */
  putToolDown(): void {
    this.cancelGesture();
    const { value: tool } = this.tool;
    this.tool.value = this.selecting;
    tool.close?.();
    this.afterTool?.();
    this.afterTool = undefined;
    this.aimAgain();
  }

  /** The same, except that a paste or preview that is showing is kept. */
  leaveTool(): void {
    this.cancelGesture();
    try {
      if (this.map.isEditing) this.tool.value.accept?.();
    } finally {
      this.putToolDown();
    }
  }

  /** For when the view goes out of sight. A half-drawn stroke waits for its return. */
  stepAway(): void {
    if (this.tool.value.canTakeBack?.() && !this.map.isEditing) this.cancelGesture();
    else this.leaveTool();
  }

  cancelGesture(): void {
    const { value: gesture } = this.gesture;
    this.gesture.value = undefined;
    gesture?.cancel?.();
    this.changes.tell();
  }

  /** Lets the tool do something, and shows the outcome even if it fails. */
  act(work: (tool: Tool) => void): void {
    const wasActing = this.isActing;
    this.isActing = true;
    try {
      work(this.tool.value);
    } finally {
      this.isActing = wasActing;
      this.aimAgain();
    }
  }

  /** With the pointer elsewhere, what is hovered is the other view's business. */
  aimAgain(): void {
    if (this.isActing) return;
    if (this.pointer && !this.gesture.value) this.tool.value.hover?.(this.pointer);
    this.changes.tell();
  }

  private refreshTool(): void {
    try {
      // A gesture refreshes its tool by itself.
      if (!this.gesture.value) this.act((tool) => tool.refresh?.());
    } catch (error) {
      reportError(error);
    }
  }

  /** What 3D or a panel selects must be something that the mode can show and move. */
  private followSelection(): void {
    const { selection } = this;
    this.passing = undefined;
    const kinds = MODES.filter((kind) => selection.count(kind) > 0);
    if (kinds.length > 0 && !kinds.includes(this.mode)) this.open.mode.value = kinds[0];
    const id = selection.ids('thing').at(-1) ?? NONE;
    const thing = this.map.get('thing', id);
    if (thing) this.lastChosen = { id, thing };
    this.changes.tell();
  }

  private reveal(box: Box): void {
    const { viewport } = this;
    const isShown = cornersOf(box).every((corner) => viewport.shows(corner));
    if (!isShown || viewport.scale < LEAST_REVEALED_SCALE)
      viewport.fit(grownBox(box, REVEAL_MARGIN));
  }
}

export const editorOf = perMap((open) => new Editor(open));
