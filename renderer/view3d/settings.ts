import { ref } from 'vue';
import { BRUSH_KINDS, type Brush } from '@shared/edit/slopes/sculpt';
import { PLANE_PARTS, type PlanePart } from '@shared/games/rules/slopes';
import { preference } from '../workspace/preferences';

const LIGHT_MODES = ['game', 'classic', 'full-bright'] as const;
export type LightMode = (typeof LIGHT_MODES)[number];
export type ToolName = 'select' | 'handles' | 'sculpt' | 'ramp' | 'arch' | 'plane';
export const BRUSH_TITLES = {
  raise: 'Raise',
  lower: 'Lower',
  smooth: 'Smooth',
  flatten: 'Flatten',
  noise: 'Noise',
};
export const BRUSH_LIMITS = { radius: [16, 2048], strength: [1, 32] } as const;
export const SNAP_STEPS = [1, 2, 4, 8, 16, 32, 64];

export const lightMode = preference<LightMode>('view3d.light', 'game', LIGHT_MODES);
export const showsThings = preference<boolean>('view3d.things', true);
export const showsHighlights = preference<boolean>('view3d.highlights', true);
export const animates = preference<boolean>('view3d.animates', true);
export const moveKeys = preference<'WASD' | 'ESDF'>('view3d.keys', 'WASD', ['WASD', 'ESDF']);
/** In map units a second. */
export const flySpeed = preference<number>('view3d.speed', 480);
export const invertsLook = preference<boolean>('view3d.invertsLook', false);
export const snapStep = preference<number>('view3d.snap', 8, SNAP_STEPS);
export const brushKind = preference<Brush['kind']>('view3d.brush', 'raise', BRUSH_KINDS);
export const brushRadius = preference<number>('view3d.brushRadius', 320);
export const brushFalloff = preference<number>('view3d.brushFalloff', 0.8);
export const brushStrength = preference<number>('view3d.brushStrength', 4);
export const brushHoldsEdge = preference<boolean>('view3d.brushHoldsEdge', true);
export const archRise = preference<number>('view3d.archRise', 64);
export const archFacets = preference<number>('view3d.archFacets', 8);
export const triangleSpacing = preference<number>('view3d.spacing', 128);

/** These start afresh with each run, so that nobody opens a map into a strange mode. */
export const toolName = ref<ToolName>('select');
export const slopePart = ref<PlanePart>(PLANE_PARTS[0]);
export const showsSteepness = ref(false);
export const isWalking = ref(false);

/** The settings that change the picture. */
export const SHOWN = [
  lightMode,
  showsThings,
  showsHighlights,
  animates,
  brushRadius,
  brushFalloff,
  toolName,
  slopePart,
  showsSteepness,
  isWalking,
];
