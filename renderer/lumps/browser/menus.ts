import { findCommand, isEnabled } from '../../commands/command';
import { menuItemsFor } from '../../commands/menu';
import type { MenuItem } from '../../ui/contextMenu';
import { mapOfRow } from './describe';
import type { Row } from './state';

const ADDING = ['lumps.import', 'lumps.new', 'file.new-map'];
const ARCHIVE = [
  ['file.save', 'file.save-as', 'file.resources'],
  [...ADDING, 'lumps.paste'],
  ['lumps.textures', 'lumps.housekeeping'],
  ['file.close'],
];
const ARRANGING = [
  'lumps.rename',
  'lumps.duplicate',
  'lumps.cut',
  'lumps.copy',
  'lumps.paste',
  'lumps.up',
  'lumps.down',
  'lumps.delete',
];
const MAP = [['lumps.open'], ARRANGING, ['lumps.export', 'file.new-map']];
const LUMPS = [
  ['lumps.open', 'lumps.uses'],
  ARRANGING,
  ['lumps.convert-pictures', 'lumps.convert-sounds', 'lumps.convert-music', 'lumps.make-textures'],
  ['lumps.export', 'lumps.export-converted', 'lumps.replace'],
  ADDING.slice(0, 2),
];

/** Only the commands that apply, so that the menu stays short. */
function itemsOf(groups: readonly (readonly string[])[]): MenuItem[] {
  const applies = (id: string): boolean => {
    const command = findCommand(id);
    return command !== undefined && isEnabled(command);
  };
  const filled = groups.map((ids) => ids.filter(applies)).filter((ids) => ids.length > 0);
  return menuItemsFor(filled.flatMap((ids) => ['-', ...ids]).slice(1));
}

export function menuFor(row: Row): MenuItem[] {
  if (!row.entry) return itemsOf(ARCHIVE);
  return itemsOf(mapOfRow(row) || row.entry.title === 'Maps' ? MAP : LUMPS);
}

export function addMenu(): MenuItem[] {
  return itemsOf([ADDING, ['lumps.textures'], ['file.new-wad', 'file.new-pk3']]);
}
