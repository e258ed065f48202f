<script setup lang="ts">
import { defineAsyncComponent, ref } from 'vue';
import { activePane } from '../commands/command';
import { handleKey } from '../commands/dispatch';
import { openMenu } from '../ui/contextMenu';
import { dialogs } from '../ui/dialogs';
import { onWindow } from '../ui/events';
import NoticeStack from '../ui/NoticeStack.vue';
import ResizeHandle from '../ui/ResizeHandle.vue';
import TooltipLayer from '../ui/TooltipLayer.vue';
import { droppedFiles } from '../workspace/bridge';
import { openFiles, openingName } from '../workspace/opening';
import { useWorkspace } from '../workspace/workspace';
import ArchiveSummary from './ArchiveSummary.vue';
import FeaturePlace from './FeaturePlace.vue';
import { inspectorWidth, showsInspector, showsSidebar, sidebarWidth } from './layout';
import MapEditor from './MapEditor.vue';
import StartScreen from './StartScreen.vue';
import StatusBar from './StatusBar.vue';
import TabBar from './TabBar.vue';

const PANES_PATIENCE_MS = 500;

const ContextMenu = defineAsyncComponent(() => import('../ui/ContextMenu.vue'));
const workspace = useWorkspace();

/** Where the window starts with a map, the views are drawn before the panes beside them. */
const hasPanes = ref(!workspace.activeMap);
requestAnimationFrame(() =>
  requestIdleCallback(() => (hasPanes.value = true), { timeout: PANES_PATIENCE_MS }),
);

onWindow('keydown', handleKey);
onWindow('dragover', (event) => event.preventDefault());
// The lump browser takes the drops that land on it.
onWindow('drop', async (event) => {
  if (event.defaultPrevented) return;
  event.preventDefault();
  await openFiles(await droppedFiles(event));
});
</script>

<template>
  <div class="shell column">
    <div v-if="workspace.archives.length > 0" class="panes grow">
      <template v-if="showsSidebar">
        <aside
          class="browser-pane side column"
          aria-label="Lump browser"
          :style="{ width: `${sidebarWidth}px` }"
          @pointerdown="activePane = 'lumps'"
          @focusin="activePane = 'lumps'"
        >
          <FeaturePlace v-if="hasPanes" name="sidebar" />
        </aside>
        <ResizeHandle
          v-model="sidebarWidth"
          label="Lump browser width"
          axis="x"
          :min="190"
          :max="640"
        />
      </template>
      <main class="column grow">
        <TabBar />
        <MapEditor v-if="workspace.activeMap" :map="workspace.activeMap" />
        <div v-else-if="workspace.activeTab?.lumpId !== undefined" class="column grow">
          <FeaturePlace
            name="lump"
            :archive="workspace.activeTab.archive"
            :lump-id="workspace.activeTab.lumpId"
          />
        </div>
        <ArchiveSummary
          v-else-if="workspace.activeArchive && !openingName"
          :archive="workspace.activeArchive"
        />
      </main>
      <template v-if="showsInspector && workspace.activeMap">
        <ResizeHandle
          v-model="inspectorWidth"
          label="Inspector width"
          axis="x"
          :min="240"
          :max="560"
          :per-pixel="-1"
        />
        <aside class="side column" aria-label="Inspector" :style="{ width: `${inspectorWidth}px` }">
          <FeaturePlace v-if="hasPanes" name="inspector" :map="workspace.activeMap" />
        </aside>
      </template>
    </div>
    <p v-else-if="openingName" class="empty">Opening {{ openingName }}…</p>
    <StartScreen v-else />
    <StatusBar />
  </div>
  <component
    :is="dialog.component"
    v-for="dialog in dialogs"
    :key="dialog.id"
    v-bind="dialog.props"
    @close="dialog.close"
  />
  <ContextMenu v-if="openMenu" :key="`${openMenu.x} ${openMenu.y}`" v-bind="openMenu" />
  <NoticeStack />
  <TooltipLayer />
</template>

<style scoped>
.shell {
  height: 100%;
}

.panes {
  display: flex;
}

.side {
  flex: none;
  max-width: 40vw;
  background: var(--panel);
}
</style>
