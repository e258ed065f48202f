import { Camera, Footprints, Palette, Sun } from '@lucide/vue';
import type { Ref } from 'vue';
import { InputError } from '@shared/base/errors';
import { withZ } from '@shared/geometry/plane';
import { eyeAt, startingCamera } from '@shared/scene/camera';
import { mapCommand, type Command } from '../../commands/command';
import { exportFile } from '../../workspace/files';
import type { OpenMap } from '../../workspace/openMap';
import {
  animates,
  isWalking,
  lightMode,
  showsHighlights,
  showsThings,
  type LightMode,
} from '../settings';
import { shownView } from '../shown';

const MENU = '3D';

type Naming = Pick<Command, 'id' | 'title' | 'icon' | 'keys'>;

function toggle(setting: Ref<boolean>, naming: Naming): Command {
  return mapCommand({
    ...naming,
    scope: '3d',
    menu: MENU,
    group: 20,
    checked: () => setting.value,
    run: () => (setting.value = !setting.value),
  });
}

function light(mode: LightMode, naming: Naming): Command {
  return mapCommand({
    ...naming,
    scope: '3d',
    menu: MENU,
    group: 15,
    checked: () => lightMode.value === mode,
    run: () => (lightMode.value = lightMode.value === mode ? 'game' : mode),
  });
}

function jumpToCursor({ document, cursor, camera }: OpenMap): void {
  if (!cursor.value) throw new InputError('point at a place in the 2D view first');
  const from = camera.value ?? startingCamera(document);
  camera.value = {
    ...from,
    ...(eyeAt(document, cursor.value) ?? withZ(cursor.value, from.z)),
    pitchDegrees: 0,
  };
}

export const lookingCommands: Command[] = [
  light('full-bright', {
    id: 'view3d.full-bright',
    title: 'Full Brightness',
    icon: Sun,
    keys: ['B'],
  }),
  light('classic', {
    id: 'view3d.classic',
    title: 'Classic Palette Light',
    icon: Palette,
    keys: ['Shift+B'],
  }),
  toggle(isWalking, {
    id: 'view3d.walk',
    title: 'Walk with Gravity',
    icon: Footprints,
    keys: ['G'],
  }),
  toggle(showsThings, { id: 'view3d.things', title: 'Show Things', keys: ['T'] }),
  toggle(showsHighlights, {
    id: 'view3d.highlights',
    title: 'Show Highlights and Markers',
    keys: ['H'],
  }),
  toggle(animates, { id: 'view3d.animate', title: 'Animate Textures' }),
  mapCommand({
    id: 'view3d.to-cursor',
    title: 'Move Camera to the 2D Cursor',
    keys: ['Ctrl+J'],
    menu: MENU,
    group: 30,
    run: jumpToCursor,
  }),
  mapCommand({
    id: 'view3d.to-selection',
    title: 'Move Camera to the Selection',
    keys: ['Ctrl+Shift+J'],
    menu: MENU,
    group: 30,
    enabled: (map) => Boolean(shownView.value) && !map.selection.isEmpty,
    run: (map) => shownView.value?.lookAt(map.selection.elements()),
  }),
  mapCommand({
    id: 'view3d.to-start',
    title: 'Move Camera to the Player Start',
    keys: ['Home'],
    scope: '3d',
    menu: MENU,
    group: 30,
    run: (map) => (map.camera.value = startingCamera(map.document)),
  }),
  mapCommand({
    id: 'view3d.screenshot',
    title: 'Save 3D Screenshot…',
    icon: Camera,
    keys: ['F12'],
    menu: MENU,
    group: 40,
    enabled: () => Boolean(shownView.value),
    async run(map) {
      const png = await shownView.value?.screenshot();
      const filters = [{ name: 'PNG picture', extensions: ['png'] }];
      if (png) await exportFile('Save screenshot', `${map.document.name}.png`, () => png, filters);
    },
  }),
];
