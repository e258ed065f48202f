<script setup lang="ts">
import { ArrowUp, TriangleAlert, X } from '@lucide/vue';
import { computed } from 'vue';
import type { FileRef } from '@shared/bridge/bridge';
import { IWAD_NAMES } from '@shared/games/rules/iwads';
import DialogFrame from '../ui/DialogFrame.vue';
import { request } from '../workspace/bridge';
import { ARCHIVE_FILTERS } from '../workspace/files';
import { keepResources } from '../workspace/library';
import type { OpenArchive } from '../workspace/openArchive';
import { useWorkspace } from '../workspace/workspace';

const { archive } = defineProps<{ archive: OpenArchive }>();
const emit = defineEmits<{ close: [] }>();

const chosen = computed(() => archive.options.value.resources);
const found = computed(() =>
  archive.resourceFilesFor(archive.game).filter((file) => !chosen.value.includes(file)),
);

const lacking = computed(() =>
  archive.resources.hasIwad ? undefined : IWAD_NAMES[archive.game.base].slice(0, 2).join(' or '),
);

async function choose(resources: readonly FileRef[]): Promise<void> {
  await archive.setOptions({ resources });
  await archive.loadResources();
}

function add(files: readonly FileRef[]): Promise<void> {
  const fresh = files.filter(({ path }) => chosen.value.every((file) => file.path !== path));
  return choose([...chosen.value, ...fresh]);
}

async function addFiles(): Promise<void> {
  await add(
    await request('chooseFiles', {
      title: 'Add Resources',
      filters: ARCHIVE_FILTERS,
      multiple: true,
    }),
  );
}

async function addFolder(): Promise<void> {
  const folder = await request('chooseFolder', { title: 'Add a Resource Folder' });
  if (folder) await add([folder]);
}

function loadEarlier(index: number): Promise<void> {
  return choose(chosen.value.toSpliced(index - 1, 2, chosen.value[index], chosen.value[index - 1]));
}

async function readAgain(): Promise<void> {
  keepResources([]);
  await Promise.all(useWorkspace().archives.map((open) => open.loadResources()));
}
</script>

<template>
  <DialogFrame :title="`Resources of ${archive.name}`" :width="580" @close="emit('close')">
    <p class="muted">
      Textures and sprites come from these files, in this order; a later one wins. An IWAD that you
      add takes the place of the one that was found.
    </p>
    <div class="stack">
      <div v-if="lacking" class="lacking item">
        <TriangleAlert /><span class="grow"
          >{{ lacking }} was not found. Add it to see the game's own textures.</span
        >
      </div>
      <div v-for="file in found" :key="file.path" class="item">
        <span class="grow ellipsis">{{ file.path }}</span><span class="faint">found</span>
      </div>
      <div v-for="(file, index) in chosen" :key="file.path" class="item">
        <span class="grow ellipsis">{{ file.path }}</span>
        <button
          class="quiet"
          aria-label="Load earlier"
          data-tip="Load earlier"
          :disabled="index === 0"
          @click="loadEarlier(index)"
        >
          <ArrowUp />
        </button>
        <button
          class="quiet"
          aria-label="Remove"
          data-tip="Remove"
          @click="choose(chosen.toSpliced(index, 1))"
        >
          <X />
        </button>
      </div>
      <div class="item">
        <span class="grow ellipsis">{{ archive.name }}</span><span class="faint">this archive</span>
      </div>
    </div>
    <template #actions>
      <button @click="addFiles">Add files…</button>
      <button @click="addFolder">Add a folder…</button>
      <span class="grow" />
      <button data-tip="Take in changes that other programs made to these files" @click="readAgain">
        Read again
      </button>
    </template>
  </DialogFrame>
</template>

<style scoped>
.stack {
  min-height: 120px;
  padding: 4px 0;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--field);
}

.lacking svg {
  margin-right: 4px;
  color: var(--warning);
}

.item {
  gap: 2px;
  min-height: 28px;
}
</style>
