<script setup lang="ts">
import { ArrowDown, ArrowUp, Plus, Trash2 } from '@lucide/vue';
import { computed } from 'vue';
import type { Picture } from '@shared/assets/picture';
import type { Resources } from '@shared/assets/resources';
import {
  TEXTURE_KINDS,
  type TextureDefinition,
  type TextureKind,
  type TexturePatch,
} from '@shared/assets/textures/definition';
import { MAX_PICTURE_SIDE } from '@shared/base/limits';
import { patchChoices, withPatch } from '@shared/workshop/textureLumps';
import { showDialog } from '../../ui/dialogs';
import IconButton from '../../ui/IconButton.vue';
import NumberField from '../parts/NumberField.vue';
import PickDialog from '../parts/PickDialog.vue';

/** A texture's size and scale, its patches, and the chosen patch's place and style. */
const props = defineProps<{ texture: TextureDefinition; resources: Resources; isText: boolean }>();
const chosen = defineModel<number>('patch', { required: true });
const emit = defineEmits<{ update: [texture: TextureDefinition] }>();

const STYLES = ['Copy', 'Translucent', 'Add', 'Subtract', 'ReverseSubtract', 'Modulate'];

const patch = computed(() => props.texture.patches.at(chosen.value));
const placed = computed(() => props.resources.placePatches(props.texture));
const style = computed(
  () =>
    STYLES.find((each) => each.toLowerCase() === patch.value?.style?.toLowerCase()) ??
    patch.value?.style ??
    'Copy',
);
/** Scales, turns and kinds are GZDoom's; it is also the engine that takes long names. */
const isPort = computed(() => props.resources.rules.longNames);

const set = (changes: Partial<TextureDefinition>): void =>
  emit('update', { ...props.texture, ...changes });
const setPatch = (changes: Partial<TexturePatch>): void =>
  emit('update', withPatch(props.texture, chosen.value, changes));
const valueOf = (event: Event): string => (event.target as HTMLSelectElement).value;

function setPatches(patches: readonly TexturePatch[], nowChosen: number): void {
  set({ patches });
  chosen.value = Math.max(0, Math.min(nowChosen, patches.length - 1));
}

async function addPatch(): Promise<void> {
  const { resources } = props;
  const names = patchChoices(resources);
  const pictureOf = (name: string): Picture | undefined =>
    resources.placePatches({ ...props.texture, patches: [{ name, x: 0, y: 0 }] })[0]?.picture;
  const name = await showDialog<string>(PickDialog, {
    title: 'Add Patch',
    label: 'Patches',
    names,
    pictureOf,
    palette: resources.palette,
  });
  if (name) setPatches([...props.texture.patches, { name, x: 0, y: 0 }], Infinity);
}

function reorder(step: 1 | -1): void {
  const { patches } = props.texture;
  const [from, to] = [chosen.value, chosen.value + step];
  setPatches(patches.with(from, patches[to]).with(to, patches[from]), to);
}
</script>

<template>
  <div class="panel column">
    <div class="toolbar"><slot /></div>
    <div class="form">
      <template v-if="isText && isPort">
        <span class="muted">Kind</span>
        <select
          aria-label="Kind"
          :value="texture.kind"
          @change="set({ kind: valueOf($event) as TextureKind })"
        >
          <option v-for="kind in TEXTURE_KINDS" :key="kind">{{ kind }}</option>
        </select>
      </template>
      <span class="muted">Size</span>
      <div class="row">
        <NumberField
          label="Width"
          :value="texture.width"
          :min="1"
          :max="MAX_PICTURE_SIDE"
          @commit="set({ width: $event })"
        />
        <NumberField
          label="Height"
          :value="texture.height"
          :min="1"
          :max="MAX_PICTURE_SIDE"
          @commit="set({ height: $event })"
        />
      </div>
      <template v-if="isPort">
        <span class="muted">Scale</span>
        <div class="row">
          <NumberField
            label="X scale"
            :value="texture.scaleX ?? 1"
            fractional
            @commit="set({ scaleX: $event || undefined })"
          />
          <NumberField
            label="Y scale"
            :value="texture.scaleY ?? 1"
            fractional
            @commit="set({ scaleY: $event || undefined })"
          />
        </div>
        <span />
        <label class="row"
          ><input
            type="checkbox"
            :checked="texture.worldPanning"
            @change="set({ worldPanning: !texture.worldPanning })"
          />World panning</label
        >
      </template>
      <template v-if="texture.kind === 'Sprite' || texture.kind === 'Graphic'">
        <span class="muted">Offsets</span>
        <div class="row">
          <NumberField
            label="Left offset"
            :value="texture.left ?? 0"
            @commit="set({ left: $event })"
          />
          <NumberField
            label="Top offset"
            :value="texture.top ?? 0"
            @commit="set({ top: $event })"
          />
        </div>
      </template>
    </div>
    <div class="toolbar patches">
      <span class="heading grow">Patches</span>
      <IconButton label="Add patch" :icon="Plus" @click="addPatch" />
      <IconButton
        label="Draw earlier"
        :icon="ArrowUp"
        :disabled="!patch || chosen === 0"
        @click="reorder(-1)"
      />
      <IconButton
        label="Draw later"
        :icon="ArrowDown"
        :disabled="chosen >= texture.patches.length - 1"
        @click="reorder(1)"
      />
      <IconButton
        label="Remove patch"
        :icon="Trash2"
        :disabled="!patch"
        @click="setPatches(texture.patches.toSpliced(chosen, 1), chosen)"
      />
    </div>
    <div class="list grow" role="listbox" aria-label="Patches">
      <button
        v-for="(each, index) in texture.patches"
        :key="index"
        class="item"
        role="option"
        :aria-selected="index === chosen"
        @click="chosen = index"
      >
        <span class="grow ellipsis">{{ each.name }}</span>
        <span v-if="!placed[index]" class="missing">missing</span>
        <span class="faint figures">{{ each.x }}, {{ each.y }}</span>
      </button>
    </div>
    <div v-if="patch" class="form chosen">
      <span class="muted">Place</span>
      <div class="row">
        <NumberField label="Patch x" :value="patch.x" @commit="setPatch({ x: $event })" />
        <NumberField label="Patch y" :value="patch.y" @commit="setPatch({ y: $event })" />
      </div>
      <template v-if="isText">
        <span class="muted">Flip</span>
        <div class="row">
          <label class="row"
            ><input
              type="checkbox"
              :checked="patch.flipX"
              @change="setPatch({ flipX: !patch.flipX })"
            />X</label
          >
          <label class="row"
            ><input
              type="checkbox"
              :checked="patch.flipY"
              @change="setPatch({ flipY: !patch.flipY })"
            />Y</label
          >
          <select
            v-if="isPort"
            class="grow"
            aria-label="Rotation"
            :value="((patch.rotateDegrees ?? 0) + 360) % 360"
            @change="setPatch({ rotateDegrees: Number(valueOf($event)) })"
          >
            <option v-for="degrees in [0, 90, 180, 270]" :key="degrees" :value="degrees">
              Turn {{ degrees }}°
            </option>
          </select>
        </div>
        <span class="muted">Style</span>
        <div class="row">
          <select
            class="grow"
            aria-label="Style"
            :value="style"
            @change="setPatch({ style: valueOf($event) })"
          >
            <option v-for="each in new Set([...STYLES, style])" :key="each">{{ each }}</option>
          </select>
          <NumberField
            v-if="style !== 'Copy'"
            label="Alpha"
            :value="patch.alpha ?? 1"
            :min="0"
            :max="1"
            fractional
            @commit="setPatch({ alpha: $event })"
          />
        </div>
      </template>
      <p v-if="resources.rules.vanillaPatchOffsets && patch.y !== 0" class="hint faint">
        This engine ignores y where a patch is alone in its column, and never moves a patch up.
      </p>
    </div>
  </div>
</template>

<style scoped>
.panel {
  background: var(--panel);
}

.toolbar {
  flex-wrap: nowrap;
}

.form {
  grid-template-columns: 44px minmax(0, 1fr);
  gap: 6px 10px;
  padding: 10px 12px;
}

.patches,
.chosen {
  padding-left: 12px;
  border-top: 1px solid var(--border);
}

.list {
  overflow: auto;
}

.missing {
  color: var(--error);
}

.hint {
  grid-column: span 2;
  font-size: var(--text-small);
}
</style>
