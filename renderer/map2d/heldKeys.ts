import { heldKey, type HeldKey } from '../commands/held';

const held = (id: string, title: string, key: string): HeldKey =>
  heldKey({ id: `2d.hold-${id}`, title: `${title} (hold)`, keys: [key], scope: '2d' });

export const HELD_KEYS = {
  pan: held('pan', 'Pan with the Pointer', 'Space'),
  invertGrid: held('grid-snap', 'Invert Grid Snap', 'Shift'),
  invertGeometry: held('geometry-snap', 'Invert Geometry Snap', 'Ctrl'),
  constrain: held('constrain', 'Lock the Angle, or Keep Square', 'Alt'),
};
