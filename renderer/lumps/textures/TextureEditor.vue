<script setup lang="ts">
import { CopyPlus, MapPin, Pencil, Plus, Trash2 } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { identifyLumps } from '@shared/archive/identify';
import type { Picture } from '@shared/assets/picture';
import { Resources } from '@shared/assets/resources';
import type { TextureDefinition } from '@shared/assets/textures/definition';
import { unlessFaulty } from '@shared/base/errors';
import {
  spliceTextures,
  textureNameFault,
  type TextureSplice,
} from '@shared/workshop/textureLumps';
import IconButton from '../../ui/IconButton.vue';
import { prompt } from '../../ui/questions';
import { showHousekeeping } from '../housekeeping/show';
import NamePicker from '../parts/NamePicker.vue';
import { changeHolder, usePane } from '../viewers/source';
import TextureCanvas from './TextureCanvas.vue';
import TextureForm from './TextureForm.vue';

const props = defineProps<{ textures: readonly TextureDefinition[] }>();
const { source } = usePane();

const isText = computed(
  () => identifyLumps(source.value.archive)(source.value.index) !== 'texture-list',
);
/** A TEXTURES that the archive's game would not read is shown as GZDoom would draw it. */
const resources = computed(() => {
  const { resources: own } = source.value;
  return isText.value && !own.rules.readsTexturesText ? new Resources(own.archives) : own;
});
const names = computed(() => props.textures.map(({ name }) => name));
const chosen = ref(0);
const chosenPatch = ref(0);
/** The texture while one of its patches is being dragged. */
const draft = shallowRef<TextureDefinition>();
const texture = computed(() => draft.value ?? props.textures.at(chosen.value));

watch(chosen, () => (chosenPatch.value = 0));
watch(names, ({ length }) => (chosen.value = Math.max(0, Math.min(chosen.value, length - 1))));

const pictureAt = (index: number): Picture | undefined =>
  unlessFaulty(() => resources.value.compose(props.textures[index]));
const detailAt = (index: number): string =>
  `${props.textures[index].width} × ${props.textures[index].height}`;

function splice(label: string, change: TextureSplice): void {
  const { archive, index } = source.value;
  changeHolder(source.value, label, (current) =>
    spliceTextures(current, archive.lumps[index].id, resources.value, [change]),
  );
}

function update(changed: TextureDefinition): void {
  splice(`Edit ${changed.name}`, { at: chosen.value, count: 1, added: [changed] });
}

async function askName(title: string, value?: string): Promise<string | undefined> {
  const isLong = isText.value && resources.value.rules.longNames;
  const name = await prompt({
    title,
    label: 'Name',
    value,
    faultOf: (text) => textureNameFault(text, names.value, isLong),
  });
  return isLong ? name : name?.toUpperCase();
}

/** At the end, where it cannot fall inside an animation's range. */
async function add(model: Omit<TextureDefinition, 'name'>, title: string): Promise<void> {
  const name = await askName(title);
  if (!name) return;
  const at = props.textures.length;
  splice(`Add ${name}`, { at, count: 0, added: [{ ...model, name }] });
  chosen.value = at;
}

async function rename(old: TextureDefinition): Promise<void> {
  const name = await askName(`Rename ${old.name}`, old.name);
  if (name) update({ ...old, name });
}
</script>

<template>
  <div class="side-by-side grow">
    <NamePicker
      v-model="chosen"
      class="chooser"
      label="Textures"
      :names
      :palette="resources.palette"
      :picture-at="pictureAt"
      :detail-at="detailAt"
    >
      <IconButton
        label="New texture"
        :icon="Plus"
        @click="add({ width: 64, height: 128, patches: [] }, 'New Texture')"
      />
    </NamePicker>
    <template v-if="texture">
      <TextureCanvas
        :key="chosen"
        v-model:patch="chosenPatch"
        :texture
        :resources
        @draft="draft = $event"
        @update="update"
      />
      <TextureForm
        v-model:patch="chosenPatch"
        class="details"
        :texture
        :resources
        :is-text="isText"
        @update="update"
      >
        <button class="name quiet grow" data-tip="Rename" @click="rename(texture)">
          <b class="ellipsis">{{ texture.name }}</b><Pencil />
        </button>
        <IconButton
          label="Find uses in maps"
          :icon="MapPin"
          @click="showHousekeeping(source.open, texture.name)"
        />
        <IconButton
          label="Duplicate texture"
          :icon="CopyPlus"
          @click="add(texture, `Duplicate ${texture.name}`)"
        />
        <IconButton
          label="Delete texture"
          :icon="Trash2"
          @click="splice(`Delete ${texture.name}`, { at: chosen, count: 1, added: [] })"
        />
      </TextureForm>
    </template>
    <p v-else class="empty">No textures yet. Add one with the + button.</p>
  </div>
</template>

<style scoped>
.details {
  flex: none;
  width: 250px;
  border-left: 1px solid var(--border);
}

button.name {
  justify-content: start;
}

b {
  color: var(--text);
}
</style>
