<script setup lang="ts">
import { messageOf } from '@shared/base/errors';
import { computed, onMounted, ref, shallowRef, useTemplateRef, watch } from 'vue';
import type { OpenMap } from '../workspace/openMap';
import { editorOf, type Editor } from './editor';
import { MapView } from './mapView';
import ToolOptions from './ToolOptions.vue';
import type { Tool } from './tools/tool';
import ViewControls from './ViewControls.vue';

const props = defineProps<{ map: OpenMap }>();
const host = useTemplateRef('host');
const surface = useTemplateRef('surface');
const editor = computed(() => editorOf(props.map));
const fault = ref<string>();

const isBlank = computed(() => {
  void props.map.revision.value;
  return props.map.document.count('linedef') === 0 && editor.value.isIdle;
});

/** Its options are only hidden when it is put down, since it is mostly soon taken up again. */
const lastWithOptions = shallowRef<Tool>();
watch(
  [editor, () => editor.value.tool.value],
  ([shown, tool], [shownBefore]) => {
    if (tool.options) lastWithOptions.value = tool;
    else if (shown !== shownBefore) lastWithOptions.value = undefined;
  },
  { immediate: true },
);

function show(shown: Editor, onCleanup: (cleanUp: () => void) => void): void {
  if (!host.value || !surface.value) return;
  try {
    const view = new MapView(host.value, surface.value, shown);
    onCleanup(() => {
      view.dispose();
      shown.stepAway();
    });
  } catch (error) {
    fault.value = messageOf(error);
  }
}

// Being made before the 3D view, it is drawn first, and the GPU does that while the scene is built.
onMounted(() =>
  watch(editor, (shown, _, onCleanup) => show(shown, onCleanup), {
    immediate: true,
    flush: 'post',
  }),
);
</script>

<template>
  <div ref="host" class="map2d">
    <canvas ref="surface" class="surface" />
    <p v-if="fault" class="message">The map cannot be shown: {{ fault }}.</p>
    <template v-else>
      <p v-if="isBlank" class="message">
        Right-click to start drawing a room, then click its corners.
      </p>
      <ViewControls :editor />
      <div v-show="editor.tool.value.options">
        <ToolOptions v-if="lastWithOptions" :editor :tool="lastWithOptions" />
      </div>
    </template>
  </div>
</template>

<style scoped>
.map2d,
.surface {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
}

.surface {
  touch-action: none;
}

.message {
  position: absolute;
  inset: 40% 24px auto;
  color: var(--text-muted);
  text-align: center;
  pointer-events: none;
}
</style>
