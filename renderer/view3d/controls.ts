import { ref, shallowRef } from 'vue';
import { clamp, distance } from '@shared/geometry/measure';
import type { Hit } from '@shared/scene/pick';
import { activePane, runCommand } from '../commands/command';
import { runBound } from '../commands/dispatch';
import { dialogs } from '../ui/dialogs';
import { isTyping } from '../ui/events';
import type { Readout } from './describe';
import type { Marks } from './marks';
import type { Pilot } from './pilot';
import { flySpeed, toolName, type ToolName } from './settings';
import { HandlesTool } from './tools/handles';
import { PlaneTool } from './tools/plane';
import { SculptTool } from './tools/sculpt';
import { SelectTool } from './tools/select';
import { SpanTool } from './tools/span';
import { DRAG_PIXELS, type Gesture, type Pointer, type Sight, type Tool } from './tools/tool';

const TOOLS: Record<ToolName, (sight: Sight) => Tool> = {
  select: (sight) => new SelectTool(sight),
  handles: (sight) => new HandlesTool(sight),
  sculpt: (sight) => new SculptTool(sight),
  ramp: (sight) => new SpanTool(sight, 'ramp'),
  arch: (sight) => new SpanTool(sight, 'arch'),
  plane: (sight) => new PlaneTool(sight),
};

const [LEFT, MIDDLE, RIGHT] = [0, 1, 2];
/** A touchpad sends many small turns, which add up to a notch. */
const WHEEL_PIXELS_PER_NOTCH = 40;

/** Hands the mouse and keys to the pilot, the tool and the commands. */
export class Controls {
  readonly tool = shallowRef<Tool>();
  readonly readout = shallowRef<Readout>();
  private pointer: Pointer | undefined;
  private readonly isPointedAt = ref(false);
  private gesture: Gesture | undefined;
  /** A press of the right or middle button, which steers once it has moved. */
  private steering: { button: number; from: Pointer; depth: number; hasMoved: boolean } | undefined;
  private wheelPixels = 0;
  private readonly lifetime = new AbortController();

  constructor(
    private readonly sight: Sight,
    private readonly pilot: Pilot,
    private readonly element: HTMLElement,
  ) {
    const options = { signal: this.lifetime.signal };
    element.addEventListener('pointerdown', (event) => this.press(event), options);
    element.addEventListener('pointermove', (event) => this.move(event), options);
    element.addEventListener('pointerup', (event) => this.release(event), options);
    element.addEventListener('pointerleave', () => this.leave(), options);
    element.addEventListener('pointercancel', () => this.abandon(), options);
    element.addEventListener('dblclick', () => this.tool.value?.doubleClick?.(), options);
    element.addEventListener('contextmenu', (event) => event.preventDefault(), options);
    element.addEventListener('wheel', (event) => this.wheel(event), { ...options, passive: false });
    window.addEventListener('keydown', (event) => this.keyDown(event), {
      ...options,
      capture: true,
    });
    window.addEventListener('keyup', (event) => this.keyUp(event), { ...options, capture: true });
    window.addEventListener('blur', () => this.abandon(), options);
  }

  get hasPointer(): boolean {
    return this.isPointedAt.value;
  }

  /** What is under the pointer, things aside. */
  get hit(): Hit | undefined {
    return this.pointer && this.sight.hitAt(this.pointer);
  }

  chooseTool(name: ToolName): void {
    this.cancelGesture();
    if (this.hasPointer) this.tool.value?.point(undefined);
    this.tool.value = TOOLS[name](this.sight);
  }

  /** Looks again at what is under the pointer, which nothing is while the camera is steered. */
  refresh(): void {
    const isSteering = this.steering?.hasMoved || this.pilot.isMoving;
    let readout: Readout | undefined;
    if (this.gesture) readout = this.gesture.readout?.();
    else if (this.hasPointer)
      readout = this.tool.value?.point(isSteering ? undefined : this.pointer);
    const { stoppedBy } = this.pilot;
    if (stoppedBy) readout = { title: `Stopped by ${stoppedBy}` };
    if (JSON.stringify(readout) !== JSON.stringify(this.readout.value))
      this.readout.value = readout;
  }

  paint(marks: Marks): void {
    this.tool.value?.paint?.(marks);
    this.gesture?.paint?.(marks);
  }

  dispose(): void {
    this.lifetime.abort();
    this.cancelGesture();
  }

  private track(event: MouseEvent): Pointer {
    const { left, top } = this.element.getBoundingClientRect();
    const [x, y] = [event.clientX - left, event.clientY - top];
    this.isPointedAt.value = true;
    return (this.pointer = { x, y, shift: event.shiftKey, ctrl: event.ctrlKey || event.metaKey });
  }

  private press(event: PointerEvent): void {
    const from = this.track(event);
    this.element.setPointerCapture(event.pointerId);
    this.refresh();
    if (event.button === LEFT) this.gesture = this.tool.value?.press(from);
    else
      this.steering = {
        button: event.button,
        from,
        depth: this.hit?.distance ?? 512,
        hasMoved: false,
      };
    this.refresh();
  }

  private move(event: PointerEvent): void {
    // While another button is held, the left one's release comes as a move.
    if (this.gesture && event.button === LEFT && !(event.buttons & 1)) return this.release(event);
    const last = this.pointer;
    const to = this.track(event);
    const { steering, gesture } = this;
    if (steering && last && (steering.hasMoved ||= distance(steering.from, to) > DRAG_PIXELS)) {
      const [x, y] = [to.x - last.x, to.y - last.y];
      const unitsPerPixel = steering.depth / this.sight.lens.focalX;
      if (steering.button === RIGHT) this.pilot.turn({ x, y });
      else this.pilot.fly(0, -x * unitsPerPixel, y * unitsPerPixel);
    }
    this.guarded(() => gesture?.move(to));
    this.refresh();
  }

  private release(event: PointerEvent): void {
    const { steering, gesture } = this;
    const { ctrl } = this.track(event);
    this.steering = undefined;
    this.guarded(() => gesture?.end());
    this.gesture = undefined;
    this.refresh();
    if (gesture) this.sight.redraw();
    if (!steering || steering.hasMoved) return;
    if (steering.button === MIDDLE) runBound(event);
    if (steering.button === RIGHT)
      void runCommand(ctrl ? 'view3d.choose-texture' : 'view3d.inspect');
  }

  /** A gesture that fails must not leave its transaction open. */
  private guarded(step: () => void): void {
    try {
      step();
    } catch (error) {
      this.cancelGesture();
      throw error;
    }
  }

  private leave(): void {
    if (this.hasPointer) this.tool.value?.point(undefined);
    this.pointer = undefined;
    this.isPointedAt.value = false;
    this.refresh();
  }

  private abandon(): void {
    this.cancelGesture();
    this.steering = undefined;
    this.pilot.releaseAll();
  }

  private cancelGesture(): void {
    const { gesture } = this;
    this.gesture = undefined;
    gesture?.cancel?.();
    if (gesture) this.sight.redraw();
  }

  private wheel(event: WheelEvent): void {
    event.preventDefault();
    const pointer = this.track(event);
    const turn = event.deltaY || event.deltaX;
    this.wheelPixels = turn + (turn * this.wheelPixels > 0 ? this.wheelPixels : 0);
    if (Math.abs(this.wheelPixels) < WHEEL_PIXELS_PER_NOTCH) return;
    this.wheelPixels = 0;
    const notches = -Math.sign(turn);
    if (this.steering) {
      this.steering.hasMoved = true;
      flySpeed.value = clamp(Math.round(flySpeed.value * 1.25 ** notches), 32, 8192);
      this.readout.value = { title: 'Flying speed', facts: [`${flySpeed.value} units a second`] };
    } else if (!this.tool.value?.wheel?.(notches, pointer) && !this.gesture) {
      this.refresh();
      runBound(event);
    }
  }

  private keyDown(event: KeyboardEvent): void {
    this.pilot.isHurrying = event.shiftKey;
    const isOnControl =
      event.target instanceof Element && event.target.closest('button, [role=menu]');
    if (dialogs.length > 0 || isTyping(event) || isOnControl || activePane.value !== '3d') return;
    const isPlain = !event.ctrlKey && !event.altKey && !event.metaKey;
    if (event.key === 'Escape' ? this.escape() : isPlain && this.pilot.press(event.code)) {
      event.preventDefault();
      if (this.steering) this.steering.hasMoved = true;
      this.sight.redraw();
    }
  }

  private keyUp(event: KeyboardEvent): void {
    this.pilot.release(event.code);
    this.pilot.isHurrying = event.shiftKey;
    this.refresh();
  }

  /** Backs out of one thing: a drag, a tool's half-made shape, the selection, or the tool. */
  private escape(): boolean {
    const { selection, document } = this.sight.map;
    if (this.gesture) this.cancelGesture();
    else if (this.tool.value?.escape?.()) return true;
    // The 2D view's preview is left to the Cancel command.
    else if (document.isEditing) return false;
    else if (!selection.isEmpty) selection.clear();
    else if (toolName.value !== 'select') toolName.value = 'select';
    else return false;
    return true;
  }
}
