import { watchEffect } from 'vue';
import { commitTyping } from '../commands/dispatch';
import { startMenu } from '../commands/menu';
import { showDialog } from '../ui/dialogs';
import { onMainEvent } from '../workspace/bridge';
import { closeWindow, mustAskBeforeClosing } from '../workspace/closing';
import { recoveries } from '../workspace/environment';
import { startJournalling } from '../workspace/journalling';
import { openFiles } from '../workspace/opening';
import { watchOutsideChanges } from '../workspace/outsideChanges';
import { storePreferences } from '../workspace/preferences';
import { useWorkspace } from '../workspace/workspace';
import { applyAppearance } from './appearance';
import type { Feature } from './features';
import { fileCommands } from './fileCommands';
import HistoryPanel from './HistoryPanel.vue';
import { followLumpSteps } from './undoing';
import { windowCommands } from './windowCommands';

function showRecoveries(): Promise<unknown> {
  return showDialog(import('./RecoveryDialog.vue'));
}

function keepTitle(): void {
  watchEffect(() => {
    const archive = useWorkspace().activeArchive;
    const mark = archive?.isUnsaved ? '● ' : '';
    document.title = archive ? `${mark}${archive.name} - Wadwright` : 'Wadwright';
  });
}

export default {
  commands: [
    ...fileCommands,
    ...windowCommands,
    {
      id: 'file.recover',
      title: 'Recover Unsaved Work…',
      menu: 'File',
      group: 70,
      enabled: () => recoveries.value.length > 0,
      run: showRecoveries,
    },
  ],
  panels: [{ id: 'history', title: 'History', order: 90, component: HistoryPanel }],
  start() {
    applyAppearance();
    keepTitle();
    followLumpSteps();
    startMenu();
    startJournalling();
    watchOutsideChanges();
    onMainEvent('openFiles', openFiles);
    onMainEvent('closeRequested', closeWindow);
    window.addEventListener('beforeunload', (event) => {
      void storePreferences();
      // The main process cannot know of what is still being typed, or of a paste that is showing.
      commitTyping();
      if (!mustAskBeforeClosing()) return;
      event.preventDefault();
      void closeWindow();
    });
    if (recoveries.value.length > 0) void showRecoveries();
  },
} satisfies Feature;
