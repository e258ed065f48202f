/** Choosing, copying, moving and aligning textures, by the keys that Doom Builder uses. */
import { shallowRef } from 'vue';
import { counted, type Point } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { translate } from '@shared/edit/move';
import { autoAlign } from '@shared/edit/textures/align';
import {
  fitTextures,
  nudgeTextures,
  offsetsOf,
  setOffsets,
  togglePegging,
  type TextureSizes,
} from '@shared/edit/textures/offsets';
import { floodFill, paintSurfaces, textureOfSurface } from '@shared/edit/textures/paint';
import { radians } from '@shared/geometry/measure';
import type { Edit } from '@shared/map/edit';
import { numberIn } from '@shared/map/fields';
import type { Surface } from '@shared/map/selection';
import type { Command } from '../../commands/command';
import { pickFlat, pickTexture, pickThingType } from '../../pickers/pick';
import { notify } from '../../ui/notices';
import type { OpenMap } from '../../workspace/openMap';
import { shownView } from '../shown';
import { sourceOf, surfacesOf, thingsOf } from '../targets';
import { surfaceCommand, surfaceEdit } from './surfaceCommand';

/** A name, and the kind of surface that it is known to suit. */
interface Paint {
  readonly name: string;
  readonly kind: Surface['kind'];
}

const MENU = '3D/Textures';
const copied = shallowRef<Paint>();
const copiedOffsets = shallowRef<Point>();

const hasSource = (map: OpenMap): boolean => sourceOf(map) !== undefined;
const canPaste = (map: OpenMap): boolean => hasSource(map) && copied.value !== undefined;
const startsOnWall = (map: OpenMap): boolean => sourceOf(map)?.kind === 'linedef';
const wallIds = (map: OpenMap): number[] =>
  surfacesOf(map).flatMap(({ kind, id }) => (kind === 'linedef' ? id : []));

const hasWalls = (map: OpenMap): boolean => wallIds(map).length > 0;

/** Most engines refuse to load a map with a flat on a wall, or a wall's texture on a floor. */
function suited(map: OpenMap, surfaces: readonly Surface[], { name, kind }: Paint): Surface[] {
  const mixes = map.resources.value.rules.flatsOnWalls !== 'never' && name !== '-';
  const kept = surfaces.filter((surface) => mixes || surface.kind === kind);
  if (kept.length > 0) return kept;
  const place = kind === 'sector' ? 'floors and ceilings' : 'walls';
  throw new InputError(`in this game, ${name} can go only on ${place}`);
}

function sizesIn({ resources }: OpenMap): TextureSizes {
  return (name) => resources.value.sizeOf('texture', name);
}

/** For work that needs a surface to start from, which its `enabled` has made sure of. */
function withSource(map: OpenMap, work: (source: Surface) => unknown): void {
  const source = sourceOf(map);
  if (source) work(source);
}

async function choose(map: OpenMap): Promise<void> {
  const { document } = map;
  const [surfaces, thingIds] = [surfacesOf(map), thingsOf(map)];
  if (surfaces.length === 0) {
    const type = await pickThingType(document.need('thing', thingIds[0]).type);
    if (type !== undefined)
      document.edit('Change type', (edit) =>
        thingIds.forEach((id) => edit.set('thing', id, { type })),
      );
    return;
  }
  const name = await (surfaces[0].kind === 'sector' ? pickFlat : pickTexture)(
    textureOfSurface(document, surfaces[0]),
  );
  if (name === undefined) return;
  const painted = suited(map, surfaces, { name, kind: surfaces[0].kind });
  document.edit(`Paint ${name}`, (edit) => paintSurfaces(edit, painted, name));
}

function turned({ x, y }: Point, degrees: number): Point {
  const [cos, sin] = [Math.cos(radians(degrees)), Math.sin(radians(degrees))];
  return { x: Math.round(x * cos - y * sin), y: Math.round(x * sin + y * cos) };
}

/** Moves pictures and things the way that the arrow points on screen: x to the right, y up or away. */
function nudge(edit: Edit, map: OpenMap, by: Point): void {
  const facing = Math.round((map.camera.value?.yawDegrees ?? 90) / 90) * 90;
  const onMap = turned(by, facing - 90);
  const surfaces = surfacesOf(map);
  translate(edit, 'thing', thingsOf(map), onMap);
  nudgeTextures(
    edit,
    surfaces.filter(({ kind }) => kind === 'linedef'),
    { x: -by.x, y: by.y },
  );
  for (const surface of surfaces.filter(({ kind }) => kind === 'sector')) {
    const { x, y } = turned(
      onMap,
      numberIn(edit.map.need('sector', surface.id), `rotation${surface.part}`),
    );
    nudgeTextures(edit, [surface], { x: -x, y });
  }
}

const ARROWS = { Left: [-1, 0], Right: [1, 0], Up: [0, 1], Down: [0, -1] };
const NUDGES = Object.entries(ARROWS).flatMap(([way, [x, y]]) =>
  Object.entries({ '': 1, 'Shift+': 8, 'Ctrl+': 32 }).map(([modifier, units]) =>
    surfaceEdit(
      {
        id: `view3d.nudge-${way.toLowerCase()}-${units}`,
        title: `Nudge ${way} by ${units}`,
        keys: [`${modifier}Arrow${way}`],
        repeats: true,
        accumulates: true,
      },
      'Nudge',
      (edit, map) => nudge(edit, map, { x: x * units, y: y * units }),
    ),
  ),
);

function aligning(
  id: string,
  title: string,
  keys: string[],
  axes: { x: boolean; y: boolean },
): Command {
  return surfaceEdit(
    { id, title, keys, menu: MENU, group: 30, enabled: startsOnWall },
    'Align textures',
    (edit, map) =>
      withSource(map, (source) => {
        const selected = map.selection.ids('linedef');
        const within = selected.length > 1 ? new Set(selected) : undefined;
        const count = autoAlign(edit, source, sizesIn(map), {
          ...axes,
          within,
          at: shownView.value?.controls.hit?.point,
        });
        notify(`Aligned ${counted(count, 'wall')}`, { tone: 'success' });
      }),
  );
}

export const texturingCommands: Command[] = [
  surfaceCommand(
    { id: 'view3d.choose-texture', title: 'Choose Texture or Thing Type…', menu: MENU, group: 10 },
    choose,
  ),
  surfaceCommand(
    {
      id: 'view3d.copy-texture',
      title: 'Copy Texture',
      keys: ['Ctrl+C'],
      menu: MENU,
      group: 10,
      enabled: hasSource,
    },
    (map) =>
      withSource(map, (source) => {
        copied.value = { name: textureOfSurface(map.document, source), kind: source.kind };
        notify(`Copied ${copied.value.name}`, { tone: 'success' });
      }),
  ),
  surfaceEdit(
    {
      id: 'view3d.paste-texture',
      title: 'Paste Texture',
      keys: ['Ctrl+V', 'MiddleClick'],
      menu: MENU,
      group: 10,
      enabled: canPaste,
    },
    'Paste texture',
    (edit, map) =>
      copied.value &&
      paintSurfaces(edit, suited(map, surfacesOf(map), copied.value), copied.value.name),
  ),
  surfaceEdit(
    {
      id: 'view3d.flood-fill',
      title: 'Flood-Fill with the Copied Texture',
      keys: ['Shift+MiddleClick'],
      menu: MENU,
      group: 10,
      enabled: canPaste,
    },
    'Flood-fill texture',
    (edit, map) =>
      withSource(map, (source) => {
        const { value: paint } = copied;
        if (paint) floodFill(edit, suited(map, [source], paint)[0], paint.name);
      }),
  ),
  surfaceEdit(
    {
      id: 'view3d.remove-texture',
      title: 'Remove Texture',
      keys: ['Delete'],
      menu: MENU,
      group: 10,
      enabled: hasWalls,
    },
    'Remove texture',
    (edit, map) =>
      paintSurfaces(
        edit,
        surfacesOf(map).filter(({ kind }) => kind === 'linedef'),
        '-',
      ),
  ),
  surfaceCommand(
    {
      id: 'view3d.copy-offsets',
      title: 'Copy Offsets',
      keys: ['Shift+C'],
      menu: MENU,
      group: 20,
      enabled: hasSource,
    },
    (map) =>
      withSource(map, (source) => {
        const { x, y } = (copiedOffsets.value = offsetsOf(map.document, source));
        notify(`Copied the offsets ${x}, ${y}`, { tone: 'success' });
      }),
  ),
  surfaceEdit(
    {
      id: 'view3d.paste-offsets',
      title: 'Paste Offsets',
      keys: ['Shift+V'],
      menu: MENU,
      group: 20,
      enabled: () => Boolean(copiedOffsets.value),
    },
    'Paste offsets',
    (edit, map) => copiedOffsets.value && setOffsets(edit, surfacesOf(map), copiedOffsets.value),
  ),
  surfaceEdit(
    {
      id: 'view3d.reset-offsets',
      title: 'Reset Offsets',
      keys: ['Shift+R', 'Ctrl+Shift+R'],
      menu: MENU,
      group: 20,
      enabled: hasSource,
    },
    'Reset offsets',
    (edit, map) => setOffsets(edit, surfacesOf(map), { x: 0, y: 0 }),
  ),
  aligning('view3d.align', 'Auto-Align', ['Ctrl+A'], { x: true, y: true }),
  // With WASD, A moves left and never gets here.
  aligning('view3d.align-x', 'Auto-Align Across', ['X', 'A'], { x: true, y: false }),
  aligning('view3d.align-y', 'Auto-Align Up and Down', ['Shift+X', 'Shift+A'], {
    x: false,
    y: true,
  }),
  surfaceEdit(
    {
      id: 'view3d.fit',
      title: 'Fit Texture to Wall',
      keys: ['Ctrl+Alt+A'],
      menu: MENU,
      group: 30,
      enabled: hasWalls,
    },
    'Fit texture',
    (edit, map) => fitTextures(edit, surfacesOf(map), sizesIn(map)),
  ),
  surfaceEdit(
    {
      id: 'view3d.unpeg-upper',
      title: 'Toggle Upper Unpegged',
      keys: ['U'],
      menu: MENU,
      group: 40,
      enabled: hasWalls,
    },
    'Toggle upper unpegged',
    (edit, map) => togglePegging(edit, wallIds(map), 'top'),
  ),
  surfaceEdit(
    {
      id: 'view3d.unpeg-lower',
      title: 'Toggle Lower Unpegged',
      keys: ['L'],
      menu: MENU,
      group: 40,
      enabled: hasWalls,
    },
    'Toggle lower unpegged',
    (edit, map) => togglePegging(edit, wallIds(map), 'bottom'),
  ),
  ...NUDGES,
];
