import {
  BufferGeometry,
  Camera,
  Float32BufferAttribute,
  Group,
  LinearSRGBColorSpace,
  Mesh,
  WebGLRenderer,
  type Material,
} from 'three';
import { InputError } from '@shared/base/errors';
import { cancelOnNextFrame, onNextFrame } from './frames';

interface CanvasOptions {
  /** Draws one frame. It is never called while the canvas is hidden or its context is lost. */
  draw(): void;
  readonly hasDepth?: boolean;
}

const compiling = new Set<GlCanvas>();

function devicePixels(...sizes: number[]): number[] {
  return sizes.map((size) => Math.round(size * devicePixelRatio));
}

function rendererFor(canvas: HTMLCanvasElement, depth: boolean): WebGLRenderer {
  const context = canvas.getContext('webgl2', { depth, alpha: false, antialias: false });
  if (!context) throw new InputError('this computer offers no WebGL 2, which the map views need');
  const renderer = new WebGLRenderer({ canvas, context, depth });
  // Colours go from the game's pictures to the screen as they are.
  renderer.outputColorSpace = LinearSRGBColorSpace;
  // Asked for with the first texture, this would wait for all that the GPU had been given by then.
  renderer.extensions.has('EXT_texture_filter_anisotropic');
  return renderer;
}

/**
 * A Three.js canvas that fills `host` and draws only when asked to. After a lost context, Three.js
 * uploads everything again, so keep the arrays behind geometries and textures.
 */
export class GlCanvas {
  readonly element = document.createElement('canvas');
  readonly renderer: WebGLRenderer;
  /** In CSS pixels. */
  width = 0;
  height = 0;
  private frames = 0;
  private drawCalls: number | undefined;
  private isBusy: boolean | undefined;
  private readonly drawFrame = (): void => this.drawNow();
  private readonly observer = new ResizeObserver(() => this.takeSize());
  private readonly lifetime = new AbortController();

  /** Throws an InputError where there is no WebGL. */
  constructor(
    private readonly host: HTMLElement,
    private readonly options: CanvasOptions,
  ) {
    // Resizing a context waits for the GPU's process, so it starts at the size that it will have.
    [this.element.width, this.element.height] = devicePixels(host.clientWidth, host.clientHeight);
    this.renderer = rendererFor(this.element, options.hasDepth ?? false);
    Object.assign(this.element.style, {
      position: 'absolute',
      inset: 0,
      width: '100%',
      height: '100%',
    });
    host.prepend(this.element);
    const { signal } = this.lifetime;
    this.element.addEventListener('webglcontextrestored', () => this.invalidate(), { signal });
    this.observer.observe(host);
  }

  /** Has their shaders compiled by the GPU's process while this one builds the first frame. */
  precompile(materials: readonly Material[]): void {
    const geometry = new BufferGeometry().setAttribute(
      'position',
      new Float32BufferAttribute([], 3),
    );
    const stand = new Group().add(...materials.map((material) => new Mesh(geometry, material)));
    // The other view's context must be made first, or it would wait for these.
    queueMicrotask(() => {
      if (this.lifetime.signal.aborted) return;
      this.renderer.compile(stand, new Camera());
      this.renderer.getContext().flush();
      compiling.add(this);
    });
  }

  /** Asks for a frame. Any number of calls before it is drawn cost one. */
  invalidate(): void {
    if (this.lifetime.signal.aborted) return;
    onNextFrame(this.drawFrame);
  }

  /** For reading the picture back, which works only in the task that drew it. */
  drawNow(): void {
    cancelOnNextFrame(this.drawFrame);
    if (this.width === 0 || this.height === 0 || this.renderer.getContext().isContextLost()) return;
    const [width, height] = devicePixels(this.width, this.height);
    if (this.element.width !== width || this.element.height !== height) {
      this.renderer.setSize(width, height, false);
    }
    for (const canvas of compiling) canvas.awaitShaders();
    this.options.draw();
    // What tests and the benchmark can see of the drawing from outside.
    this.element.dataset.frames = String(++this.frames);
    const { calls } = this.renderer.info.render;
    if (calls !== this.drawCalls) this.element.dataset.drawCalls = String((this.drawCalls = calls));
  }

  /** While it is true, the picture is still filling in. */
  setBusy(isBusy: boolean): void {
    if (isBusy !== this.isBusy) this.element.ariaBusy = String((this.isBusy = isBusy));
  }

  /** Frees all GPU memory at once, by giving up the context. */
  dispose(): void {
    this.lifetime.abort();
    compiling.delete(this);
    cancelOnNextFrame(this.drawFrame);
    this.observer.disconnect();
    this.renderer.dispose();
    if (!this.renderer.getContext().isContextLost()) this.renderer.forceContextLoss();
    this.element.remove();
  }

  /** Three.js would ask at each shader's first use, and so wait for all that was drawn before. */
  private awaitShaders(): void {
    for (const program of this.renderer.info.programs ?? []) program.getUniforms();
    compiling.delete(this);
  }

  /** Only here, since measuring in a frame would lay the page out in the middle of it. */
  private takeSize(): void {
    this.width = this.host.clientWidth;
    this.height = this.host.clientHeight;
    this.drawNow();
  }
}
