<script setup lang="ts">
import { computed, ref } from 'vue';
import type { SurfaceKind } from '@shared/assets/animations';
import type { Picture } from '@shared/assets/picture';
import { counted } from '@shared/base/elements';
import type { MapEntry } from '@shared/formats/maps';
import {
  elementsOfUses,
  replaceEverywhere,
  replaceInMaps,
  SURFACE_KINDS,
  usageOf,
} from '@shared/workshop/usage';
import { showDialog } from '../../ui/dialogs';
import type { OpenArchive } from '../../workspace/openArchive';
import { useWorkspace } from '../../workspace/workspace';
import NamePicker from '../parts/NamePicker.vue';
import PickDialog from '../parts/PickDialog.vue';
import PictureThumb from '../parts/PictureThumb.vue';
import { resourcesOf, revealSoon } from '../surroundings';
import type { Survey } from './survey';

const props = defineProps<{ open: OpenArchive; survey: Survey; name?: string }>();
const emit = defineEmits<{ changed: []; leave: [] }>();

interface Used {
  readonly kind: SurfaceKind;
  readonly name: string;
}

const resources = computed(() => resourcesOf(props.open));
const used = computed(() =>
  SURFACE_KINDS.flatMap((kind) => {
    const names = new Set(props.survey.maps.flatMap(({ usage }) => [...usage[kind].keys()]));
    return [...names].map((name): Used => ({ kind, name }));
  }).sort((a, b) => a.name.localeCompare(b.name, 'en')),
);
const chosen = ref(
  props.name ? used.value.findIndex(({ name }) => name === props.name?.toUpperCase()) : 0,
);
const current = computed((): Used | undefined => used.value[chosen.value]);

function usesOf({ kind, name }: Used): { entry: MapEntry; count: number }[] {
  return props.survey.maps
    .map(({ entry, usage }) => ({ entry, count: usage[kind].get(name)?.length ?? 0 }))
    .filter(({ count }) => count > 0);
}

const pictureAt = (index: number): Picture | undefined =>
  resources.value.picture(used.value[index].kind, used.value[index].name);

function detailAt(index: number): string {
  const uses = usesOf(used.value[index]);
  const total = uses.reduce((sum, { count }) => sum + count, 0);
  return `${counted(total, used.value[index].kind === 'flat' ? 'plane' : 'wall')} in ${counted(uses.length, 'map')}`;
}

async function show(entry: MapEntry, { kind, name }: Used): Promise<void> {
  const map = await useWorkspace().showMap(props.open, entry);
  emit('leave');
  await revealSoon(
    map,
    elementsOfUses(map.document, kind, usageOf(map.document)[kind].get(name) ?? []),
  );
}

async function replace(old: Used): Promise<void> {
  const { open } = props;
  const { kind } = old;
  const { rules, palette } = resources.value;
  const lists = { texture: resources.value.textureNames(), flat: resources.value.flatNames() };
  const names =
    rules.flatsOnWalls === 'never'
      ? lists[kind]
      : [...new Set([...lists.texture, ...lists.flat])].sort();
  const pictureOf = (name: string): Picture | undefined => resources.value.picture(kind, name);
  const name = await showDialog<string>(PickDialog, {
    title: `Replace ${old.name} with`,
    label: `${kind}s`,
    names,
    palette,
    pictureOf,
  });
  if (!name) return;
  const maps = usesOf(old).map(({ entry }) => entry);
  open.change(`Replace ${old.name} with ${name}`, (archive) =>
    replaceInMaps(archive, maps, open.gameOf, (edit) =>
      replaceEverywhere(edit, [kind], old.name, name),
    ),
  );
  emit('changed');
}
</script>

<template>
  <div class="side-by-side grow">
    <NamePicker
      v-model="chosen"
      class="chooser"
      label="Textures and flats"
      :names="used.map((each) => each.name)"
      :palette="resources.palette"
      :picture-at="pictureAt"
      :detail-at="detailAt"
    />
    <div v-if="current" class="column grow">
      <div class="head row">
        <PictureThumb
          class="checker"
          :picture="pictureAt(chosen)"
          :palette="resources.palette"
          :size="96"
          ><span class="faint">Unknown</span></PictureThumb
        >
        <div class="column grow">
          <b class="ellipsis selectable">{{ current.name }}</b>
          <span class="muted">{{ detailAt(chosen) }}</span>
        </div>
        <button type="button" @click="replace(current)">Replace everywhere…</button>
      </div>
      <div class="maps grow">
        <button
          v-for="{ entry, count } in usesOf(current)"
          :key="entry.key"
          type="button"
          class="item"
          data-tip="Select them on the map"
          @click="show(entry, current)"
        >
          <span class="grow">{{ entry.name }}</span>
          <span class="muted figures">{{ counted(count, 'use') }}</span>
        </button>
      </div>
    </div>
    <p v-else class="empty">No map of this archive uses {{ name ?? 'any texture' }}.</p>
  </div>
</template>

<style scoped>
.head {
  gap: 12px;
  padding: 12px;
  border-bottom: 1px solid var(--border);
}

.maps {
  overflow: auto;
}
</style>
