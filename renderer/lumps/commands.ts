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
  Replace,
  TextSearch,
  Trash2,
  Upload,
} from '@lucide/vue';
import { shallowRef } from 'vue';
import type { Archive } from '@shared/archive/archive';
import { identifyLumps } from '@shared/archive/identify';
import { layoutOf, shortName } from '@shared/archive/namespaces';
import { isDecodable } from '@shared/assets/pictures/formats';
import { copyLumps, nudgeLumps } from '@shared/workshop/changes';
import { commonTypeOf } from '@shared/workshop/conversion';
import { aimed, archiveCommand, type Command } from '../commands/command';
import { showsSidebar } from '../shell/layout';
import { showDialog } from '../ui/dialogs';
import { addEmptyLump, duplicate, remove, rename, startArchive } from './actions/arranging';
import {
  addTo,
  chosenLumps,
  chosenMap,
  describeLumps,
  startsWithType,
  type ChosenLumps,
} from './actions/target';
import { openRow } from './browser/navigation';
import { chooseAll, chosenRows, focusRequests, searchesText, showsGrid } from './browser/state';
import { showHousekeeping } from './housekeeping/show';
import { isSound } from './sound/audio';

const transfer = (): Promise<typeof import('./actions/transfer')> => import('./actions/transfer');

/** Archives are values, so this holds what was copied even after it is changed or closed. */
const copied = shallowRef<{ archive: Archive; ids: ReadonlySet<number>; label: string }>();

/** A command on the lumps that are selected in the browser. */
function lumpCommand(command: Command<ChosenLumps>): Command {
  return aimed({ scope: 'lumps', menu: 'Lumps', ...command }, chosenLumps);
}

const isOne = (lumps: ChosenLumps): boolean => lumps.indices.length === 1;
const isOneOrMap = (lumps: ChosenLumps): boolean => isOne(lumps) || chosenMap(lumps) !== undefined;
const namespaceOf = ({ open, indices }: ChosenLumps): string =>
  layoutOf(open.archive).namespaces[indices[0]];

function nudge(lumps: ChosenLumps, step: 1 | -1): void {
  lumps.open.change(`Move ${describeLumps(lumps)}`, (archive) =>
    nudgeLumps(archive, lumps.ids, step),
  );
}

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
    run: async (open) => (await transfer()).chooseAndImport(open),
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
  lumpCommand({
    id: 'lumps.rename',
    title: 'Rename…',
    icon: Pencil,
    keys: ['F2'],
    group: 20,
    enabled: isOneOrMap,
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
    id: 'lumps.copy',
    title: 'Copy Lumps',
    icon: Copy,
    keys: ['Ctrl+C'],
    group: 20,
    run: (lumps) =>
      (copied.value = {
        archive: lumps.open.withEdits(),
        ids: lumps.ids,
        label: describeLumps(lumps),
      }),
  }),
  archiveCommand({
    id: 'lumps.paste',
    title: 'Paste Lumps',
    icon: ClipboardPaste,
    keys: ['Ctrl+V'],
    scope: 'lumps',
    menu: 'Lumps',
    group: 20,
    enabled: () => copied.value !== undefined,
    run(open) {
      const { value: from } = copied;
      if (from)
        addTo(open, `Paste ${from.label}`, (archive) => copyLumps(from.archive, from.ids, archive));
    },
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
    run: async (lumps) => (await transfer()).exportLumps(lumps, false),
  }),
  lumpCommand({
    id: 'lumps.export-converted',
    title: 'Export as PNG, WAV or MIDI…',
    keys: ['Ctrl+Shift+E'],
    group: 30,
    enabled: (lumps) => startsWithType(lumps, (type) => commonTypeOf(type) !== undefined),
    run: async (lumps) => (await transfer()).exportLumps(lumps, true),
  }),
  lumpCommand({
    id: 'lumps.replace',
    title: 'Replace with File…',
    icon: Replace,
    group: 30,
    enabled: isOne,
    run: async (lumps) => (await transfer()).replace(lumps),
  }),
  lumpCommand({
    id: 'lumps.convert-pictures',
    title: 'Convert Picture…',
    group: 40,
    enabled: (lumps) => startsWithType(lumps, isDecodable),
    run: async (lumps) => (await transfer()).convertPictures(lumps),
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
    run: async (lumps) => (await transfer()).convertSounds(lumps),
  }),
  lumpCommand({
    id: 'lumps.convert-music',
    title: 'Convert MUS to MIDI',
    group: 40,
    enabled: (lumps) => startsWithType(lumps, (type) => type === 'mus'),
    run: async (lumps) => (await transfer()).convertMusic(lumps),
  }),
  lumpCommand({
    id: 'lumps.make-textures',
    title: 'Make Textures from Patches',
    group: 40,
    enabled: (lumps) =>
      ['patches', 'global'].includes(namespaceOf(lumps)) && startsWithType(lumps, isDecodable),
    run: async (lumps) => (await transfer()).makeTextures(lumps),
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
    run: async (open) => (await transfer()).editTextures(open),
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
