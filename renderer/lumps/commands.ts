import {
  ArrowDown,
  ArrowUp,
  BrushCleaning,
  ClipboardPaste,
  Copy,
  CopyPlus,
  Download,
  FilePlus,
  Grid2x2,
  Images,
  MapPlus,
  Pencil,
  Play,
  Replace,
  Scissors,
  TextSearch,
  Trash2,
  Upload,
} from '@lucide/vue';
import { identifyLumps } from '@shared/archive/identify';
import { layoutOf, shortName } from '@shared/archive/namespaces';
import { isDecodable } from '@shared/assets/pictures/formats';
import { commonTypeOf } from '@shared/workshop/conversion';
import { aimed, archiveCommand, type Command } from '../commands/command';
import { showsSidebar } from '../shell/layout';
import { showDialog } from '../ui/dialogs';
import { addEmptyLump, duplicate, nudge, remove, startArchive } from './actions/arranging';
import { clipboard, copyOf, paste } from './actions/clipboard';
import { canRename, rename } from './actions/naming';
import {
  chosenLumps,
  chosenMap,
  destinationOf,
  startsWithType,
  type ChosenLumps,
} from './actions/target';
import { openRow } from './browser/navigation';
import { chooseAll, chosenRows, focusRequests, searchesText, showsGrid } from './browser/state';
import { showHousekeeping } from './housekeeping/show';
import { isSound } from './sound/audio';
import { shownPlayer } from './sound/player';

/** A command on the lumps that are selected in the browser. */
function lumpCommand(command: Command<ChosenLumps>): Command {
  return aimed({ scope: 'lumps', menu: 'Lumps', ...command }, chosenLumps);
}

const isOne = (lumps: ChosenLumps): boolean => lumps.indices.length === 1;
const isOneOrMap = (lumps: ChosenLumps): boolean => isOne(lumps) || chosenMap(lumps) !== undefined;
const namespaceOf = ({ open, indices }: ChosenLumps): string =>
  layoutOf(open.archive).namespaces[indices[0]];

function focusFilter(inText: boolean): void {
  showsSidebar.value = true;
  searchesText.value = inText;
  focusRequests.tell('filter');
}

const NEW = { menu: 'File', group: 5 };
const ADDING = { menu: 'Lumps', group: 10 };
const FINDING = { menu: 'Lumps', group: 60 };
const TOOLS = { menu: 'Lumps', group: 70 };

const adding: Command[] = [
  {
    id: 'file.new-map',
    title: 'New Map…',
    icon: MapPlus,
    keys: ['Ctrl+N'],
    ...NEW,
    run: () => showDialog(import('./actions/NewMapDialog.vue')),
  },
  { id: 'file.new-wad', title: 'New WAD', ...NEW, run: () => startArchive('pwad') },
  { id: 'file.new-pk3', title: 'New PK3', ...NEW, run: () => startArchive('zip') },
  archiveCommand({
    id: 'lumps.new',
    title: 'New Lump…',
    icon: FilePlus,
    ...ADDING,
    run: addEmptyLump,
  }),
  archiveCommand({
    id: 'lumps.import',
    title: 'Import Files…',
    icon: Upload,
    keys: ['Ctrl+I'],
    scope: 'lumps',
    ...ADDING,
    run: async (open) => (await import('./actions/importing')).chooseAndImport(open),
  }),
];

const arranging: Command[] = [
  lumpCommand({
    id: 'lumps.open',
    title: 'Open',
    group: 20,
    enabled: isOneOrMap,
    run: () => openRow(chosenRows.value[0]),
  }),
  {
    id: 'lumps.play',
    title: 'Play or Pause',
    icon: Play,
    keys: ['Space'],
    scope: 'lumps',
    menu: 'Lumps',
    group: 20,
    enabled: () => shownPlayer.value !== undefined,
    run: () => shownPlayer.value?.toggle(),
  },
  lumpCommand({
    id: 'lumps.rename',
    title: 'Rename…',
    icon: Pencil,
    keys: ['F2'],
    group: 20,
    enabled: canRename,
    run: rename,
  }),
  lumpCommand({
    id: 'lumps.duplicate',
    title: 'Duplicate…',
    icon: CopyPlus,
    keys: ['Ctrl+D'],
    group: 20,
    enabled: isOneOrMap,
    run: duplicate,
  }),
  lumpCommand({
    id: 'lumps.cut',
    title: 'Cut Lumps',
    icon: Scissors,
    keys: ['Ctrl+X'],
    group: 20,
    run(lumps) {
      clipboard.value = copyOf(lumps);
      remove(lumps, 'Cut');
    },
  }),
  lumpCommand({
    id: 'lumps.copy',
    title: 'Copy Lumps',
    icon: Copy,
    keys: ['Ctrl+C'],
    group: 20,
    run: (lumps) => (clipboard.value = copyOf(lumps)),
  }),
  archiveCommand({
    id: 'lumps.paste',
    title: 'Paste Lumps',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    scope: 'lumps',
    menu: 'Lumps',
    group: 20,
    enabled: () => clipboard.value !== undefined,
    run: (open) => clipboard.value && paste(clipboard.value, open, destinationOf()),
  }),
  lumpCommand({
    id: 'lumps.up',
    title: 'Move Up',
    icon: ArrowUp,
    keys: ['Alt+ArrowUp'],
    group: 20,
    repeats: true,
    run: (lumps) => nudge(lumps, -1),
  }),
  lumpCommand({
    id: 'lumps.down',
    title: 'Move Down',
    icon: ArrowDown,
    keys: ['Alt+ArrowDown'],
    group: 20,
    repeats: true,
    run: (lumps) => nudge(lumps, 1),
  }),
  lumpCommand({
    id: 'lumps.delete',
    title: 'Delete',
    icon: Trash2,
    keys: ['Delete'],
    group: 20,
    run: remove,
  }),
  archiveCommand({
    id: 'lumps.select-all',
    title: 'Select All Lumps',
    keys: ['Ctrl+A'],
    scope: 'lumps',
    run: chooseAll,
  }),
];

const converting: Command[] = [
  lumpCommand({
    id: 'lumps.export',
    title: 'Export…',
    icon: Download,
    keys: ['Ctrl+E'],
    group: 30,
    run: async (lumps) => (await import('./actions/exporting')).exportLumps(lumps, false),
  }),
  lumpCommand({
    id: 'lumps.export-converted',
    title: 'Export as PNG, WAV or MIDI…',
    keys: ['Ctrl+Shift+E'],
    group: 30,
    enabled: (lumps) => startsWithType(lumps, (type) => commonTypeOf(type) !== undefined),
    run: async (lumps) => (await import('./actions/exporting')).exportLumps(lumps, true),
  }),
  lumpCommand({
    id: 'lumps.replace',
    title: 'Replace with File…',
    icon: Replace,
    group: 30,
    enabled: isOne,
    run: async (lumps) => (await import('./actions/importing')).replace(lumps),
  }),
  lumpCommand({
    id: 'lumps.convert-pictures',
    title: 'Convert Picture…',
    group: 40,
    enabled: (lumps) => startsWithType(lumps, isDecodable),
    run: async (lumps) => (await import('./actions/converting')).convertPictures(lumps),
  }),
  lumpCommand({
    id: 'lumps.convert-sounds',
    title: 'Convert between WAV and DMX',
    titleNow() {
      const lumps = chosenLumps();
      const first = lumps?.indices.slice(0, 8).map(identifyLumps(lumps.open.archive)).find(isSound);
      return first === 'dmx' ? 'Convert to WAV' : 'Convert to DMX';
    },
    group: 40,
    enabled: (lumps) => startsWithType(lumps, isSound),
    run: async (lumps) => (await import('./actions/converting')).convertSounds(lumps),
  }),
  lumpCommand({
    id: 'lumps.convert-music',
    title: 'Convert MUS to MIDI',
    group: 40,
    enabled: (lumps) => startsWithType(lumps, (type) => type === 'mus'),
    run: async (lumps) => (await import('./actions/converting')).convertMusic(lumps),
  }),
  lumpCommand({
    id: 'lumps.make-textures',
    title: 'Make Textures from Patches',
    group: 40,
    enabled: (lumps) =>
      ['patches', 'global'].includes(namespaceOf(lumps)) && startsWithType(lumps, isDecodable),
    run: async (lumps) => (await import('./actions/converting')).makeTextures(lumps),
  }),
];

const finding: Command[] = [
  archiveCommand({
    id: 'lumps.filter',
    title: 'Filter Lumps',
    keys: ['Ctrl+P'],
    ...FINDING,
    run: () => focusFilter(false),
  }),
  archiveCommand({
    id: 'lumps.search',
    title: 'Search in Text Lumps',
    icon: TextSearch,
    keys: ['Ctrl+Shift+F'],
    ...FINDING,
    checked: () => searchesText.value,
    run: () => focusFilter(!searchesText.value),
  }),
  archiveCommand({
    id: 'lumps.grid',
    title: 'Thumbnails',
    icon: Grid2x2,
    ...FINDING,
    checked: () => showsGrid.value,
    run: () => (showsGrid.value = !showsGrid.value),
  }),
  archiveCommand({
    id: 'lumps.textures',
    title: 'Texture Editor',
    icon: Images,
    ...TOOLS,
    run: async (open) => (await import('./actions/converting')).editTextures(open),
  }),
  archiveCommand({
    id: 'lumps.housekeeping',
    title: 'Housekeeping…',
    icon: BrushCleaning,
    ...TOOLS,
    run: (open) => showHousekeeping(open),
  }),
  lumpCommand({
    id: 'lumps.uses',
    title: 'Find Uses in Maps…',
    ...TOOLS,
    enabled: (lumps) => isOne(lumps) && ['flats', 'textures'].includes(namespaceOf(lumps)),
    run: ({ open, indices }) =>
      showHousekeeping(open, shortName(open.archive, open.archive.lumps[indices[0]])),
  }),
];

export const lumpCommands = [...adding, ...arranging, ...converting, ...finding];
