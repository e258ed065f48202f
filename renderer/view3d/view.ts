import { effectScope, watch } from 'vue';
import type { ElementRef, Point } from '@shared/base/elements';
import { lookRules, TICS_PER_SECOND } from '@shared/games/rules/look';
import { boxOfPoints, cornersOf } from '@shared/map/boxes';
import { Lens, type Camera } from '@shared/scene/camera';
import {
  codeOf,
  EMPTY_MESH,
  joinMeshes,
  MeshWriter,
  partOfMesh,
  type Mesh,
  type Target,
} from '@shared/scene/mesh';
import { pick, type Hit } from '@shared/scene/pick';
import type { Scene } from '@shared/scene/scene';
import { frameAt } from '@shared/scene/skins';
import { vantageOf } from '@shared/scene/vantage';
import type { GlCanvas } from '../gl/canvas';
import type { OpenMap } from '../workspace/openMap';
import { paintMarkers, paintSelection } from './annotations';
import { Controls } from './controls';
import { Marks } from './marks';
import { Pilot } from './pilot';
import { sceneOf } from './scenes';
import * as settings from './settings';
import type { Stage } from './stage';
import { hoveredTarget, selectedTargets } from './targets';
import type { Sight } from './tools/tool';

/** More than nearly any map has. A larger one fills in from the camera outwards. */
const SECTORS_PER_FRAME = 6000;
const LONGEST_GLIMPSE_MS = 200;

/** One map shown on the 3D canvas. It holds the map's GPU memory until it is disposed. */
export class View implements Sight {
  readonly pilot: Pilot;
  readonly controls: Controls;
  private sprites: Mesh = EMPTY_MESH;
  private drawnCamera: Camera | undefined;
  private selected: { key: string; scene: Scene; faces: Mesh; things: Set<number> } | undefined;
  private animationTimer: number | undefined;
  private idleRequest = 0;
  private isBare = false;
  private lastLens: Lens | undefined;
  private readonly markWriters = { inScene: new MeshWriter(), onTop: new MeshWriter() };
  private readonly scope = effectScope(true);
  private readonly stopReveals: () => void;

  constructor(
    readonly map: OpenMap,
    private readonly canvas: GlCanvas,
    private readonly stage: Stage,
  ) {
    this.pilot = new Pilot(map);
    this.controls = new Controls(this, this.pilot, canvas.element);
    this.stopReveals = map.reveals.add(({ box, camera, yawDegrees }) => {
      const yaw = yawDegrees ?? this.pilot.camera.yawDegrees;
      map.camera.value = camera ?? vantageOf(this.scene, box, yaw, yawDegrees !== undefined);
    });
    this.scope.run(() => {
      const shown = [map.revision, map.selectionRevision, map.resources, ...settings.SHOWN];
      watch([...shown, () => [...map.markers.values()]], () => this.redraw());
      watch(map.camera, (camera) => camera !== this.drawnCamera && this.redraw());
      // What the 2D view hovers over is not shown: a frame for each would slow it on software GL.
      watch(
        () => this.hoveredCode,
        () => this.redraw(),
      );
      watch(settings.toolName, (name) => this.controls.chooseTool(name), { immediate: true });
    });
    this.redraw();
  }

  get scene(): Scene {
    return sceneOf(this.map);
  }

  /** The same object until the camera moves or the canvas is resized. */
  get lens(): Lens {
    const { width, height } = this.canvas;
    const { camera } = this.pilot;
    const last = this.lastLens;
    if (last?.camera === camera && last.width === width && last.height === height) return last;
    const { stretch } = lookRules(this.map.document.game);
    return (this.lastLens = new Lens(camera, width, height, stretch));
  }

  hitAt(pixel: Point, withThings = false): Hit | undefined {
    const hit = pick(
      this.scene,
      this.lens.rayThrough(pixel),
      withThings ? this.sprites : undefined,
    );
    // The sprites are those of the last frame, and a thing may have gone since.
    return hit && this.map.document.get(hit.target.kind, hit.target.id) && hit;
  }

  lookAt(elements: readonly ElementRef[]): void {
    const boxes = elements.flatMap(({ kind, id }) => this.map.document.boxOf(kind, id) ?? []);
    const box = boxOfPoints(boxes.flatMap(cornersOf));
    if (box) this.map.camera.value = vantageOf(this.scene, box, this.pilot.camera.yawDegrees);
  }

  redraw(): void {
    this.canvas.invalidate();
  }

  /** The picture without highlights or handles, as a PNG. */
  async screenshot(): Promise<Uint8Array> {
    this.isBare = true;
    this.canvas.drawNow();
    this.isBare = false;
    const encoded = new Promise<Blob | null>((resolve) => this.canvas.element.toBlob(resolve));
    this.redraw();
    const blob = await encoded;
    if (!blob) throw new Error('The 3D view gave no picture');
    return new Uint8Array(await blob.arrayBuffer());
  }

  draw(): void {
    this.pilot.advance();
    const { lens, scene } = this;
    // The first frame is spared what walls hide.
    const isGlimpse = !this.isBare && !this.drawnCamera && scene.buildInSight(lens);
    const most = this.isBare ? Infinity : SECTORS_PER_FRAME;
    const isWhole = !isGlimpse && scene.buildInView(lens, most);
    this.canvas.setBusy(!isWhole);
    const light = settings.lightMode.value;
    this.sprites = settings.showsThings.value
      ? scene.sprites.facing(lens.camera, light === 'classic')
      : EMPTY_MESH;
    this.stage.sprites.set(this.sprites);
    this.controls.refresh();
    this.highlight(scene);
    this.mark(new Marks(lens, scene.skins, this.markWriters));

    const tic = settings.animates.value ? (performance.now() * TICS_PER_SECOND) / 1000 : 0;
    const showsRelief = settings.toolName.value !== 'select' && !this.isBare;
    const look = { light, showsRelief, showsSteepness: settings.showsSteepness.value, tic };
    this.stage.draw(this.canvas.renderer, scene, lens, look);
    this.drawnCamera = lens.camera;
    this.awaitAnimation(scene, tic);
    if (isWhole) this.buildRestWhenIdle(scene);
    if (isGlimpse) this.redrawWhenIdle();
    if (this.pilot.isMoving || (!isWhole && !isGlimpse)) this.redraw();
  }

  dispose(): void {
    this.scope.stop();
    this.stopReveals();
    this.controls.dispose();
    clearTimeout(this.animationTimer);
    cancelIdleCallback(this.idleRequest);
    this.stage.clear();
  }

  private get hovered(): Target | undefined {
    const target = hoveredTarget(this.map);
    return this.controls.hasPointer ? target : undefined;
  }

  private get hoveredCode(): number | undefined {
    return this.hovered && codeOf(this.hovered);
  }

  private highlight(scene: Scene): void {
    const { map, stage, sprites } = this;
    const isShown = settings.showsHighlights.value && !this.isBare;
    const hovered = isShown && this.hovered;
    stage.hover.set(
      hovered
        ? joinMeshes([scene.facesOf([hovered]), partOfMesh(sprites, new Set([codeOf(hovered)]))])
        : EMPTY_MESH,
    );

    // While sculpting, the selection is a mask, and a tint would hide the ground's shape.
    if (!isShown || settings.toolName.value === 'sculpt' || map.selection.isEmpty) {
      this.selected = undefined;
      return stage.selection.set(EMPTY_MESH);
    }
    const key = `${map.document.revision} ${map.selectionRevision.value} ${scene.unbuiltCount}`;
    if (this.selected?.key !== key || this.selected.scene !== scene) {
      const targets = selectedTargets(map);
      const things = new Set(targets.filter(({ kind }) => kind === 'thing').map(codeOf));
      this.selected = { key, scene, faces: scene.facesOf(targets), things };
    } else if (this.selected.things.size === 0) return;
    stage.selection.set(
      joinMeshes([this.selected.faces, partOfMesh(sprites, this.selected.things)]),
    );
  }

  private mark(marks: Marks): void {
    if (!this.isBare) {
      if (settings.showsHighlights.value) {
        paintMarkers(marks, this.map);
        paintSelection(marks, this.map, this.hovered);
      }
      this.controls.paint(marks);
    }
    this.stage.marks.set(this.markWriters.inScene.take());
    this.stage.marksOnTop.set(this.markWriters.onTop.take());
  }

  /** It will hardly ever look different, so the panes and the user's input come first. */
  private redrawWhenIdle(): void {
    this.idleRequest = requestIdleCallback(() => this.redraw(), { timeout: LONGEST_GLIMPSE_MS });
  }

  /** What lies behind the camera is left out of the first frame, and made ready before it turns. */
  private buildRestWhenIdle(scene: Scene): void {
    cancelIdleCallback(this.idleRequest);
    if (scene.unbuiltCount === 0) return;
    this.idleRequest = requestIdleCallback((deadline) => {
      const current = this.scene;
      const untilMs = performance.now() + deadline.timeRemaining();
      current.buildMore(() => performance.now() < untilMs);
      this.buildRestWhenIdle(current);
    });
  }

  /** Sleeps until the next change of a texture that is in a chunk on screen. */
  private awaitAnimation(scene: Scene, tic: number): void {
    clearTimeout(this.animationTimer);
    const shown = scene.skins.animations.filter(({ skin }) => this.stage.mayShow(skin.id));
    if (!settings.animates.value || shown.length === 0) return;
    const next = Math.min(...shown.map((animation) => frameAt(animation, tic).until));
    this.animationTimer = window.setTimeout(
      () => this.redraw(),
      ((next - tic) * 1000) / TICS_PER_SECOND,
    );
  }
}
