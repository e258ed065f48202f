import type { Resources } from '@shared/assets/resources';
import { perKind, SIDES, type Box } from '@shared/base/elements';
import { samePlane } from '@shared/geometry/plane';
import { planesOf, type Planes } from '@shared/geometry/planes';
import { grownBox } from '@shared/map/boxes';
import type { MapDiff } from '@shared/map/diff';
import type { MapDocument } from '@shared/map/document';
import type { Selection } from '@shared/map/selection';
import { touchedBy } from '@shared/map/touched';
import { Skins } from '@shared/scene/skins';
import { Camera, Color, Scene, Vector2, type Material, type WebGLRenderer } from 'three';
import { Atlas } from '../../gl/atlas';
import type { Mode } from '../../workspace/openMap';
import { rgbOf } from '../colours';
import { MODES, passesFilter, VIEW_MODES, type Look } from '../look';
import type { Viewport } from '../viewport';
import { floorCorners, floorLayer, usualHeights } from './floors';
import { Grid } from './grid';
import type { Layer } from './layer';
import { lineCorners, lineLayer, showTicks } from './lines';
import { SharedUniforms } from './shading';
import { MOST_THING_RADIUS, thingCorners, thingLayer } from './things';
import { vertexCorners, vertexLayer, vertexPixels } from './vertices';

/** Ticks, arrows and dots reach this far beyond the points that they belong to. */
const OVERHANG_PIXELS = 12;
/** On a larger map the height view keeps its range of colours while sectors are edited. */
const MOST_SECTORS_TO_RESURVEY = 2000;

/** The map in WebGL. It notes what edits and selecting have touched, and rewrites only that. */
export class MapLayers {
  private readonly scene = new Scene();
  private readonly camera = new Camera();
  private readonly atlas: Atlas;
  private readonly shared: SharedUniforms;
  private readonly grid: Grid;
  private readonly layers: Record<Mode, Layer>;
  private readonly floors = {
    view: { value: 0 },
    relief: { value: 1 },
    heights: { value: new Vector2(0, 1) },
  };
  private readonly presence = { value: 1 };
  private readonly vertexPixels = { value: 0 };
  private readonly stale = perKind(() => new Set<number>());
  private readonly whollyStale = new Set<Mode>(MODES);
  private shownSelected = perKind(() => new Set<number>());
  private isSelectionStale = true;
  private shownLinked: Planes['linked'] = new Map();
  private shownLook: Look | undefined;

  constructor(
    private readonly map: MapDocument,
    private readonly selection: Selection,
    resources: Resources,
    bounds: Box,
  ) {
    this.atlas = new Atlas(new Skins(resources));
    const shared = (this.shared = new SharedUniforms(this.atlas));
    this.grid = new Grid(shared, 10);
    this.layers = {
      sector: floorLayer(shared, bounds, 0, this.floors),
      linedef: lineLayer(shared, bounds, 20),
      thing: thingLayer(shared, bounds, 30, this.presence),
      vertex: vertexLayer(shared, bounds, 40, this.vertexPixels),
    };
    this.scene.matrixWorldAutoUpdate = this.camera.matrixWorldAutoUpdate = false;
    this.scene.add(this.grid.object, ...MODES.map((kind) => this.layers[kind].group));
    this.takeTheme();
  }

  /** The heights at the two ends of the height view's colours. */
  get heightRange(): Vector2 {
    return this.floors.heights.value;
  }

  get materials(): Material[] {
    return [this.grid.object.material, ...MODES.flatMap((kind) => this.layers[kind].materials)];
  }

  follow(diff: MapDiff): void {
    const { linedefs, sectors } = touchedBy(this.map, diff);
    this.touch('linedef', linedefs);
    this.touch('sector', sectors);
    this.touch('vertex', diff.vertex.keys());
    this.touch('thing', diff.thing.keys());
  }

  followSelection(): void {
    this.isSelectionStale = true;
  }

  takeTheme(): void {
    this.shared.takeTheme();
    this.scene.background = new Color().setFromVector3(rgbOf('map-background'));
  }

  /** Kinds that are left out of `kinds` stay as they were last drawn. */
  draw(renderer: WebGLRenderer, viewport: Viewport, look: Look, kinds: readonly Mode[]): void {
    if (this.isSelectionStale) this.touchSelected();
    this.touchLinkedSlopes();
    this.applyLook(look, viewport.scale);
    for (const kind of kinds) {
      const write = (id: number): void => this.layers[kind].write(id, this.corners(kind, id, look));
      this.stale[kind].forEach(write);
      this.stale[kind].clear();
      if (this.whollyStale.delete(kind)) this.map.each(kind, (_, id) => write(id));
    }
    this.atlas.fill();
    this.shared.setView(viewport);
    this.grid.prepare(viewport, look.gridSize);

    const seen = grownBox(viewport.box, OVERHANG_PIXELS / viewport.scale);
    const showsVertices = this.vertexPixels.value > 0 || this.shownSelected.vertex.size > 0;
    this.layers.sector.prepare(seen);
    this.layers.linedef.prepare(seen);
    this.layers.thing.prepare(grownBox(seen, MOST_THING_RADIUS));
    this.layers.vertex.prepare(showsVertices ? seen : undefined);
    renderer.render(this.scene, this.camera);
  }

  dispose(): void {
    for (const part of [this.atlas, this.grid, ...Object.values(this.layers)]) part.dispose();
  }

  private corners(kind: Mode, id: number, look: Look): number[] {
    const { map, selection } = this;
    const { skins } = this.atlas;
    const isSelected = selection.has(kind, id);
    switch (kind) {
      case 'vertex':
        return vertexCorners(map, id, isSelected);
      case 'linedef': {
        const isBorder =
          this.shownSelected.sector.size > 0 &&
          SIDES.some((side) => selection.has('sector', map.sectorOf(id, side)));
        return lineCorners(map, id, isSelected || isBorder);
      }
      case 'sector': {
        const part = look.view === 'ceiling' ? 'ceiling' : 'floor';
        return floorCorners(map, id, isSelected, { skins, part });
      }
      case 'thing': {
        const thing = map.get('thing', id);
        const isShown = thing && (isSelected || passesFilter(map.game, thing, look.thingFilter));
        return isShown ? thingCorners(map, id, isSelected, skins) : [];
      }
    }
  }

  private applyLook(look: Look, scale: number): void {
    const { map, shownLook } = this;
    if ((look.view === 'ceiling') !== (shownLook?.view === 'ceiling')) {
      this.whollyStale.add('sector');
    }
    if (look.thingFilter !== shownLook?.thingFilter) this.whollyStale.add('thing');
    const isReshaped = this.stale.sector.size > 0 && map.count('sector') < MOST_SECTORS_TO_RESURVEY;
    if (look.view === 'height' && (shownLook?.view !== 'height' || isReshaped)) {
      this.heightRange.fromArray(usualHeights(map));
    }
    this.shownLook = look;
    this.floors.view.value = VIEW_MODES.indexOf(look.view);
    this.floors.relief.value = Number(look.shadesSlopes);
    this.presence.value = look.mode === 'thing' ? 1 : 0.5;
    this.vertexPixels.value = vertexPixels(scale, look.mode === 'vertex');
    showTicks(this.layers.linedef, scale);
    this.grid.object.visible = look.showsGrid;
  }

  private touchSelected(): void {
    const selected = perKind((kind) => new Set(this.selection.ids(kind)));
    for (const kind of MODES) {
      const [before, after] = [this.shownSelected[kind], selected[kind]];
      const changed = [...before, ...after].filter((id) => before.has(id) !== after.has(id));
      this.touch(kind, changed);
      if (kind !== 'sector') continue;
      for (const id of changed) this.touch('linedef', this.map.linesOfSector(id));
    }
    this.shownSelected = selected;
    this.isSelectionStale = false;
  }

  /** A slope line or thing can tilt sectors that no diff names. */
  private touchLinkedSlopes(): void {
    const [before, after] = [this.shownLinked, planesOf(this.map).linked];
    if (before === after) return;
    for (const id of [...before.keys(), ...after.keys()]) {
      const [was, is] = [before.get(id), after.get(id)];
      const isSame =
        was && is && samePlane(was.floor, is.floor) && samePlane(was.ceiling, is.ceiling);
      if (!isSame) this.stale.sector.add(id);
    }
    this.shownLinked = after;
  }

  private touch(kind: Mode, ids: Iterable<number>): void {
    for (const id of ids) this.stale[kind].add(id);
  }
}
