import type { Unsubscribe } from '@shared/base/listeners';
import { computed, effectScope, watch } from 'vue';
import { GlCanvas } from '../gl/canvas';
import { cancelOnNextFrame, onNextFrame } from '../gl/frames';
import { hints } from '../shell/layout';
import { theme } from '../ui/theme';
import type { Editor } from './editor';
import { Input } from './input';
import { MapLayers } from './layers/mapLayers';
import { MODES } from './look';
import { overlaysOf } from './overlay';
import { Annotations } from './paint/annotations';
import { Painter } from './painter';
import { settings } from './settings';

/** Floors are most of the work, so a larger map shows its lines first and them a frame later. */
const MOST_FLOORS_AT_FIRST = 10_000;
const ALL_BUT_FLOORS = MODES.filter((kind) => kind !== 'sector');

/**
 * Shows one map: its geometry in WebGL, and over that a 2D canvas for all that follows the
 * pointer. Hovering repaints only the canvas, which is what keeps it quick on software GL.
 */
export class MapView {
  private readonly gl: GlCanvas;
  private readonly input: Input;
  private readonly annotations: Annotations;
  private readonly scope = effectScope(true);
  private readonly subscriptions: Unsubscribe[];
  private layers: MapLayers;
  private readonly paintFrame = (): void => this.paint();
  private context: CanvasRenderingContext2D | null = null;
  private shownCursor: string | undefined;
  private shownHints = '';
  private isDrawDue = true;
  private hasDrawn = false;

  constructor(
    host: HTMLElement,
    private readonly surface: HTMLCanvasElement,
    private readonly editor: Editor,
  ) {
    const { map, selection, viewport } = editor;
    this.gl = new GlCanvas(host, { draw: () => this.draw() });
    this.layers = this.makeLayers();
    this.gl.precompile(this.layers.materials);
    this.input = new Input(surface, editor);
    this.annotations = new Annotations(editor);
    this.subscriptions = [
      map.changes.add((diff) => this.redraw(() => this.layers.follow(diff))),
      selection.changes.add(() => this.redraw(() => this.layers.followSelection())),
      viewport.changes.add(() => this.redraw()),
      editor.changes.add(() => this.repaint()),
      overlaysOf(map).changes.add(() => this.repaint()),
    ];
    this.scope.run(() => this.watchState());
  }

  dispose(): void {
    this.scope.stop();
    for (const unsubscribe of this.subscriptions) unsubscribe();
    cancelOnNextFrame(this.paintFrame);
    this.input.dispose();
    this.layers.dispose();
    this.gl.dispose();
  }

  private watchState(): void {
    const { editor } = this;
    const { open } = editor;
    watch(
      computed(() => editor.look),
      () => this.redraw(),
    );
    watch(theme, () => this.redraw(() => this.layers.takeTheme()));
    watch(open.resources, () => {
      this.layers.dispose();
      this.layers = this.makeLayers();
      this.redraw();
    });
    const { showsAllArrows, showsVertexHeights } = settings;
    const markers = (): unknown => [...open.markers.values()];
    watch([open.hover, open.camera, markers, showsAllArrows, showsVertexHeights], () =>
      this.repaint(),
    );
  }

  private makeLayers(): MapLayers {
    const { map, selection, open } = this.editor;
    return new MapLayers(map, selection, open.resources.value, this.editor.mapBox());
  }

  private redraw(noteChange?: () => void): void {
    noteChange?.();
    this.gl.invalidate();
    cancelOnNextFrame(this.paintFrame);
    this.isDrawDue = true;
  }

  private draw(): void {
    const { viewport, look } = this.editor;
    const { width, height, renderer } = this.gl;
    if (viewport.width !== width || viewport.height !== height) viewport.resize(width, height);
    const isWhole = this.hasDrawn || this.editor.map.count('sector') <= MOST_FLOORS_AT_FIRST;
    this.layers.draw(renderer, viewport, look, isWhole ? MODES : ALL_BUT_FLOORS);
    this.hasDrawn = true;
    this.isDrawDue = false;
    this.gl.setBusy(!isWhole);
    this.paint();
    if (!isWhole) this.redraw();
  }

  /** A frame of the map that is due paints the canvas too. */
  private repaint(): void {
    if (!this.isDrawDue) onNextFrame(this.paintFrame);
  }

  private paint(): void {
    cancelOnNextFrame(this.paintFrame);
    const { surface, editor } = this;
    const { width, height } = this.gl.element;
    if (surface.width !== width || surface.height !== height)
      Object.assign(surface, { width, height });
    // This keeps it off the GPU, where software GL draws lines jagged and slowly.
    const context = (this.context ??= surface.getContext('2d', { willReadFrequently: true }));
    if (!context) return;
    context.reset();
    context.scale(devicePixelRatio, devicePixelRatio);
    this.annotations.paint(new Painter(context, editor.viewport), this.layers.heightRange);
    const cursor = this.input.isPanning ? 'grabbing' : (editor.tool.value.cursor ?? '');
    if (cursor !== this.shownCursor) surface.style.cursor = this.shownCursor = cursor;
    this.showHints();
  }

  private showHints(): void {
    const { gesture, tool } = this.editor;
    const current = gesture.value?.hints ?? tool.value.hints();
    if (current.join() === this.shownHints) return;
    this.shownHints = current.join();
    hints['2d'] = current.map(([keys, does]) => ({ keys, does }));
  }
}
