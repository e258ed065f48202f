import { NONE } from '@shared/base/elements';
import { sculpt, type Brush } from '@shared/edit/slopes/sculpt';
import { isTriangle } from '@shared/edit/slopes/vertexHeights';
import { sectorAt } from '@shared/geometry/locate';
import { clamp } from '@shared/geometry/measure';
import { heightAt, withZ, type Point3 } from '@shared/geometry/plane';
import { planesOf } from '@shared/geometry/planes';
import { eyeAt, isInsideMap } from '@shared/scene/camera';
import type { Hint } from '../../shell/layout';
import { notify, reportError } from '../../ui/notices';
import { triangulate } from '../commands/triangulate';
import { figure, type Readout } from '../describe';
import type { Marks } from '../marks';
import { HOVER_COLOUR } from '../materials';
import {
  BRUSH_LIMITS,
  BRUSH_TITLES,
  brushFalloff,
  brushHoldsEdge,
  brushKind,
  brushRadius,
  brushStrength,
  slopePart,
} from '../settings';
import { paintWires } from './lattice';
import type { Gesture, Pointer, Sight, Tool } from './tool';

const DAB_EVERY_MS = 50;
const RING_STEPS = 64;

function kindFor({ shift, ctrl }: Pointer): Brush['kind'] {
  const kind = brushKind.value;
  if (shift) return 'smooth';
  return ctrl && kind === 'raise' ? 'lower' : ctrl && kind === 'lower' ? 'raise' : kind;
}

/** Shapes triangulated ground with a round brush. A stroke is one undo step. */
export class SculptTool implements Tool {
  private centre: Point3 | undefined;

  constructor(private readonly sight: Sight) {}

  hints(): Hint[] {
    return [
      { keys: 'Drag', does: brushKind.value },
      { keys: 'Ctrl', does: 'the other way' },
      { keys: 'Shift', does: 'smooth' },
      { keys: 'Wheel', does: 'radius' },
      { keys: 'Shift+wheel', does: 'strength' },
    ];
  }

  point(pointer: Pointer | undefined): Readout | undefined {
    const { document, selection } = this.sight.map;
    const hit = pointer && this.sight.hitAt(pointer);
    if (JSON.stringify(hit?.point) !== JSON.stringify(this.centre)) this.sight.redraw();
    this.centre = hit?.point;
    if (!pointer || hit?.sectorId === undefined) return undefined;
    const isMasked = selection.ids('sector').length > 0;
    return {
      title: `${BRUSH_TITLES[kindFor(pointer)]} the ${slopePart.value}`,
      facts: [`z ${figure(hit.point.z)}`, ...(isMasked ? ['in the selected sectors only'] : [])],
      warning: isTriangle(document, hit.sectorId)
        ? undefined
        : `Sector ${hit.sectorId} is not a triangle of three linedefs, so it will not bend. Triangulate it first.`,
    };
  }

  wheel(notches: number, { shift }: Pointer): boolean {
    if (shift) brushStrength.value = clamp(brushStrength.value + notches, ...BRUSH_LIMITS.strength);
    else
      brushRadius.value = clamp(
        Math.round(brushRadius.value * 1.15 ** notches),
        ...BRUSH_LIMITS.radius,
      );
    return true;
  }

  press(from: Pointer): Gesture | undefined {
    const { map } = this.sight;
    const first = this.sight.hitAt(from);
    if (!first) return undefined;
    const selected = map.selection.ids('sector');
    const stroke = {
      part: slopePart.value,
      level: Math.round(first.point.z),
      holdsEdge: brushHoldsEdge.value,
      seed: map.document.revision,
      within: selected.length > 0 ? new Set(selected) : undefined,
    };
    const edit = map.document.begin(`${BRUSH_TITLES[kindFor(from)]} ${stroke.part}`);
    const wasInside = isInsideMap(map.document, this.sight.lens.camera);
    let pointer = from;
    let readout: Readout | undefined;
    let hasReached = false;
    const dab = (): void => {
      readout = this.point(pointer);
      if (!this.centre) return;
      const brush = {
        ...stroke,
        kind: kindFor(pointer),
        radius: brushRadius.value,
        falloff: brushFalloff.value,
        strength: brushStrength.value,
      };
      try {
        if (sculpt(edit, brush, this.centre).length > 0) hasReached = true;
        edit.publish();
      } catch (error) {
        clearInterval(timer);
        hasReached = true;
        reportError(error);
      }
    };
    const timer = setInterval(dab, DAB_EVERY_MS);
    dab();
    return {
      move: (to) => (pointer = to),
      end: () => {
        clearInterval(timer);
        edit.commit();
        if (wasInside) this.unburyCamera();
        if (!hasReached && first.sectorId !== undefined) this.offerTriangles(first.sectorId);
      },
      cancel: () => {
        clearInterval(timer);
        edit.rollback();
      },
      readout: () => readout,
    };
  }

  paint(marks: Marks): void {
    paintWires(marks, this.sight.map.document, slopePart.value);
    if (!this.centre) return;
    this.paintRing(marks, this.centre, brushRadius.value, 2.5);
    this.paintRing(marks, this.centre, brushRadius.value * (1 - brushFalloff.value), 1);
    marks.dot(this.centre, 'dot', { colour: HOVER_COLOUR, pixels: 7, isOnTop: true });
  }

  /** Only once a stroke is over, since the brush goes where the camera looks. */
  private unburyCamera(): void {
    const { map, lens } = this.sight;
    const eye = !isInsideMap(map.document, lens.camera) && eyeAt(map.document, lens.camera);
    if (eye) map.camera.value = { ...lens.camera, z: eye.z };
  }

  private offerTriangles(sectorId: number): void {
    const { map } = this.sight;
    if (isTriangle(map.document, sectorId)) {
      const orMask = map.selection.ids('sector').length > 0 ? ', or clear the selection' : '';
      const orEdge = brushHoldsEdge.value ? ', or let go of the edge' : '';
      return notify(`The brush reached no vertex. Make it larger${orEdge}${orMask}.`);
    }
    notify('The brush moves the corners of triangular sectors, and there are none here.', {
      action: { label: 'Triangulate…', run: () => triangulate(map, [sectorId]) },
    });
  }

  /** Draped over the ground, so that it shows which vertices are within reach. */
  private paintRing(marks: Marks, centre: Point3, radius: number, pixels: number): void {
    const { document } = this.sight.map;
    const points = Array.from({ length: RING_STEPS }, (_, step) => {
      const turn = (2 * Math.PI * step) / RING_STEPS;
      const at = { x: centre.x + Math.cos(turn) * radius, y: centre.y + Math.sin(turn) * radius };
      const sectorId = sectorAt(document, at);
      return withZ(
        at,
        sectorId === NONE
          ? centre.z
          : heightAt(planesOf(document).of(sectorId)[slopePart.value], at),
      );
    });
    points.forEach((point, i) =>
      marks.line(point, points[(i + 1) % RING_STEPS], {
        colour: HOVER_COLOUR,
        pixels,
        isOnTop: true,
      }),
    );
  }
}
