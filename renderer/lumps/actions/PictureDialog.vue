<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import type { Namespace } from '@shared/archive/namespaces';
import { rgbaOf } from '@shared/assets/picture';
import type { Resources } from '@shared/assets/resources';
import { counted } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { exactShare, readAnyPicture, type PictureTarget } from '@shared/workshop/conversion';
import {
  convertPicture,
  offsetsFor,
  type PictureChoices,
  type PictureFile,
  type PictureUse,
} from '@shared/workshop/importing';
import DialogFrame from '../../ui/DialogFrame.vue';
import IconButton from '../../ui/IconButton.vue';
import NumberField from '../parts/NumberField.vue';
import PictureThumb from '../parts/PictureThumb.vue';

/** Imports pictures if it is told what namespace they were aimed `into`, and otherwise converts. */
const props = defineProps<{
  files: readonly PictureFile[];
  resources: Resources;
  into?: Namespace;
  isWad: boolean;
}>();
const emit = defineEmits<{ close: [choices?: PictureChoices] }>();

const { rules, palette } = props.resources;
const USES: { use: PictureUse; title: string; isRead?: boolean }[] = [
  {
    use: 'wall',
    title: 'Wall texture (a patch and its definition)',
    isRead: rules.textureLists !== 'none' || rules.readsTexturesText,
  },
  { use: 'textures', title: 'Stand-alone texture', isRead: rules.readsLoosePictures },
  { use: 'flats', title: 'Flat' },
  { use: 'sprites', title: 'Sprite' },
  { use: 'patches', title: 'Patch' },
  { use: 'graphics', title: 'Graphic (menu, title, status bar)' },
  { use: 'hires', title: 'Hires replacement', isRead: rules.readsHires },
  { use: 'file', title: 'File in this folder, as it is', isRead: !props.isWad },
];
const uses = USES.filter(({ use, isRead = true }) => isRead || use === props.into);

const [first] = props.files;
const likely = props.into === 'other' ? 'file' : (props.into ?? first.namespace);
const use = ref((uses.find((each) => each.use === likely) ?? uses[0]).use);
const target = ref(usualTarget());
const offsets = shallowRef<PictureChoices['offsets']>('keep');
const isUntouched = computed(() => props.into !== undefined && use.value === 'file');
const shownAt = ref(0);
const shown = computed(() => props.files[shownAt.value]);
const choices = computed(() => ({ use: use.value, target: target.value, offsets: offsets.value }));
const shownOffsets = computed(() => offsetsFor(shown.value.picture, choices.value));

function usualTarget(): PictureTarget {
  const staysPng = props.into ? !props.isWad || use.value === 'hires' : first.type !== 'png';
  if (staysPng) return 'png';
  return use.value === 'flats' ? 'flat' : 'patch';
}

watch(use, () => (target.value = usualTarget()));

/** The picture is really converted and read back, so this is what the game will show. */
const result = computed(() => {
  try {
    const picture = readAnyPicture(
      convertPicture(shown.value, choices.value, palette),
      palette,
      target.value,
    );
    const share = exactShare(rgbaOf(shown.value.picture, palette), rgbaOf(picture, palette));
    return {
      picture,
      caption:
        share === 1
          ? 'Every colour is kept'
          : `${Math.floor(share * 100)}% of pixels keep their colour`,
    };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { fault: `It cannot be converted: ${error.reason}.` };
  }
});

function chooseOffsets(event: Event): void {
  offsets.value = (event.target as HTMLSelectElement).value as PictureChoices['offsets'];
}
</script>

<template>
  <DialogFrame
    :title="`${into ? 'Import' : 'Convert'} ${files.length === 1 ? first.name : counted(files.length, 'picture')}`"
    :width="560"
    :submit="into ? 'Import' : 'Convert'"
    :submit-disabled="!result.picture"
    @submit="emit('close', choices)"
    @close="emit('close')"
  >
    <div class="previews">
      <PictureThumb class="checker" :picture="shown.picture" :palette :size="256" />
      <PictureThumb class="checker" :picture="result.picture" :palette :size="256">
        <p class="fault">{{ result.fault }}</p>
      </PictureThumb>
      <div class="row muted">
        <span class="grow ellipsis"
          >{{ shown.name }}, {{ shown.picture.width }} × {{ shown.picture.height }}</span
        >
        <template v-if="files.length > 1">
          <IconButton
            label="Previous picture"
            :icon="ChevronLeft"
            :disabled="shownAt === 0"
            @click="shownAt--"
          />
          <IconButton
            label="Next picture"
            :icon="ChevronRight"
            :disabled="shownAt === files.length - 1"
            @click="shownAt++"
          />
        </template>
      </div>
      <span class="row muted">{{ result.caption }}</span>
    </div>
    <div class="form">
      <template v-if="into">
        <label for="picture-use">Use as</label>
        <select id="picture-use" v-model="use">
          <option v-for="each in uses" :key="each.use" :value="each.use">{{ each.title }}</option>
        </select>
      </template>
      <template v-if="!isUntouched">
        <label for="picture-format">Format</label>
        <select id="picture-format" v-model="target">
          <option value="patch">Doom picture</option>
          <option value="flat">Doom flat</option>
          <option value="screen">Raw screen</option>
          <option value="png">PNG</option>
        </select>
      </template>
      <template v-if="!isUntouched && (target === 'patch' || target === 'png')">
        <label for="picture-offsets">Offsets</label>
        <div class="row">
          <select
            id="picture-offsets"
            class="grow"
            :value="typeof offsets === 'string' ? offsets : ''"
            @change="chooseOffsets"
          >
            <option value="keep">As they are</option>
            <option value="none">None</option>
            <option value="standing">Standing on the floor</option>
            <option value="centred">Centred</option>
            <option value="weapon">Weapon in hand</option>
            <option value="" hidden>As typed</option>
          </select>
          <NumberField
            label="Left offset"
            :value="shownOffsets[0]"
            @commit="offsets = [$event, shownOffsets[1]]"
          />
          <NumberField
            label="Top offset"
            :value="shownOffsets[1]"
            @commit="offsets = [shownOffsets[0], $event]"
          />
        </div>
      </template>
    </div>
  </DialogFrame>
</template>

<style scoped>
.previews {
  display: grid;
  grid-template-columns: 256px 256px;
  gap: 4px;
  justify-content: space-between;
}

.fault {
  padding: 16px;
  text-align: center;
}
</style>
