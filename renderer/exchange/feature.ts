import { FileInput, GitCompareArrows, Mountain } from '@lucide/vue';
import { defineAsyncComponent } from 'vue';
import type { ExportFormat } from '@shared/exchange/export/export';
import type { PictureFormat } from '@shared/exchange/export/picture';
import { archiveCommand, mapCommand, runCommand, type Command } from '../commands/command';
import type { Feature } from '../shell/features';
import { reportError } from '../ui/notices';
import { compareRequests } from '../workspace/outsideChanges';
import { comparisons } from './comparisons';

const IMPORTING = { menu: 'File/Import', group: 30 };
const COMPARING = { menu: 'File/Compare', group: 30 };

const EXPORTS: readonly (readonly [ExportFormat | PictureFormat, string])[] = [
  ['glb', 'glTF Model'],
  ['obj', 'OBJ Model'],
  ['dxf', 'DXF Drawing'],
  ['svg', 'SVG Picture'],
  ['png', 'PNG Picture'],
];

function exportCommand([format, title]: (typeof EXPORTS)[number]): Command {
  return mapCommand({
    id: `export.${format}`,
    title: `Export Map as ${title}…`,
    menu: 'File/Export',
    group: 30,
    run: async (map) => (await import('./exporting')).exportAs(map, format, title),
  });
}

export default {
  commands: [
    {
      id: 'import.drawing',
      title: 'Import DXF or SVG Drawing…',
      icon: FileInput,
      ...IMPORTING,
      run: async () => (await import('./importing')).chooseAndImport('drawing'),
    },
    {
      id: 'import.terrain',
      title: 'Import Heightmap or OBJ Terrain…',
      icon: Mountain,
      ...IMPORTING,
      run: async () => (await import('./importing')).chooseAndImport('terrain'),
    },
    ...EXPORTS.map(exportCommand),
    archiveCommand({
      id: 'compare.saved',
      title: 'Compare with the Saved File',
      icon: GitCompareArrows,
      ...COMPARING,
      enabled: (archive) => archive.file.value !== undefined,
      run: async (archive) => (await import('./comparing')).compareWithSaved(archive),
    }),
    archiveCommand({
      id: 'compare.backup',
      title: 'Compare with a Backup…',
      ...COMPARING,
      enabled: (archive) => archive.file.value !== undefined,
      run: () => runCommand('file.backups'),
    }),
    archiveCommand({
      id: 'compare.other',
      title: 'Compare with Another Archive…',
      ...COMPARING,
      run: async (archive) => (await import('./comparing')).compareWithChosen(archive),
    }),
    archiveCommand({
      id: 'compare.stop',
      title: 'Stop Comparing',
      ...COMPARING,
      enabled: (archive) => comparisons.has(archive),
      run: (archive) => comparisons.get(archive)?.stop(),
    }),
  ],
  panels: [
    {
      id: 'compare',
      title: 'Compare',
      order: 80,
      component: defineAsyncComponent(() => import('./ComparePanel.vue')),
      shown: (map) => comparisons.has(map.archive),
      badge: (map) => ({
        text: String(comparisons.get(map.archive)?.changes.value.length),
        tone: 'note',
      }),
    },
  ],
  start() {
    compareRequests.add(({ open, other, title }) => {
      import('./comparing')
        .then(({ compareWith }) => compareWith(open, other, title))
        .catch(reportError);
    });
  },
} satisfies Feature;
