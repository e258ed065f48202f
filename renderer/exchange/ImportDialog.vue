<script setup lang="ts">
import { computed, reactive, ref, shallowRef, watch } from 'vue';
import { newArchive } from '@shared/archive/container';
import type { NamedBytes } from '@shared/base/bytes';
import { counted } from '@shared/base/elements';
import { locating } from '@shared/base/errors';
import { MAX_SCRIPT_BYTES } from '@shared/base/limits';
import { decodeText } from '@shared/base/text';
import { isTerrainFile } from '@shared/exchange/defaults';
import { parseMapping, type LayerRule } from '@shared/exchange/plan/mapping';
import type { Role } from '@shared/exchange/plan/styles';
import type { PreviewRequest } from '@shared/exchange/preview';
import { gameFor } from '@shared/games/games';
import { freeMapName } from '@shared/games/rules/mapNames';
import type { PlanePart } from '@shared/games/rules/slopes';
import { mapNameFault } from '@shared/workshop/mapNames';
import DialogFrame from '../ui/DialogFrame.vue';
import { pickFiles } from '../workspace/files';
import { gameChoices, PLAN_SETTINGS, TERRAIN_SETTINGS, typedSettings } from './importSettings';
import LayerList from './LayerList.vue';
import { useLivePreview } from './livePreview';
import PreviewPane from './PreviewPane.vue';
import { targetsFor } from './targets';

const { file } = defineProps<{ file: NamedBytes }>();
const emit = defineEmits<{ close: [] }>();

const isTerrain = isTerrainFile(file);
const targets = targetsFor(file, isTerrain);
const target = shallowRef(targets[0]);
const games = gameChoices(
  isTerrain,
  targets.find((each) => each.archive?.maps.length)?.archive?.game,
);
const chosenGame = shallowRef(games[0]);
const game = computed(() => target.value.game ?? gameFor(chosenGame.value.key));
const mapName = ref('');
const settings = computed(() =>
  (isTerrain ? TERRAIN_SETTINGS : PLAN_SETTINGS).filter(
    ({ name }) => name !== 'scale' || !target.value.into,
  ),
);
const typed = reactive<Record<string, number | ''>>({});
const surface = ref<PlanePart>('floor');
const roles = shallowRef<Readonly<Record<string, Role>>>({});
const mapping = shallowRef<{ name: string; rules: LayerRule[] }>();

const freeName = computed(() =>
  freeMapName(
    game.value,
    target.value.archive?.maps.map(({ name }) => name),
  ),
);
watch(freeName, (name) => (mapName.value = name), { immediate: true });

const nameFault = computed(() => {
  const archive = target.value.archive?.archive ?? newArchive(file.name, 'pwad');
  return target.value.game ? undefined : mapNameFault(archive, mapName.value.trim());
});

const request = computed((): PreviewRequest => ({
  file,
  mapName: freeName.value,
  game: game.value.key,
  into: target.value.into,
  options: {
    ...typedSettings(settings.value, typed),
    surface: surface.value,
    roles: roles.value,
    mapping: mapping.value?.rules,
  },
}));
const { preview, isBusy } = useLivePreview(request);

function placeholderOf(name: string, usual: number | undefined): string {
  const value = name === 'scale' ? preview.value?.scale : usual;
  return value === undefined ? 'automatic' : String(value);
}

async function chooseMapping(): Promise<void> {
  const [chosen] = await pickFiles('Choose a Mapping File', { mostBytes: MAX_SCRIPT_BYTES });
  if (!chosen) return;
  const rules = locating({ file: chosen.name }, () => parseMapping(decodeText(chosen.data).text));
  mapping.value = { name: chosen.name, rules };
}

async function submit(): Promise<void> {
  const result = preview.value?.map;
  if (!result) return;
  await target.value.receive(
    { ...result, name: mapName.value.trim().toUpperCase() },
    request.value,
  );
  emit('close');
}
</script>

<template>
  <DialogFrame
    :title="`Import ${file.name}`"
    :width="1040"
    :height="700"
    submit="Import"
    :submit-disabled="isBusy || !preview?.map || nameFault !== undefined"
    flush
    @submit="submit"
    @close="emit('close')"
  >
    <div class="panes grow">
      <div class="settings column">
        <div class="form">
          <label for="import-target">Into</label>
          <select id="import-target" v-model="target">
            <option v-for="each in targets" :key="each.title" :value="each">
              {{ each.title }}
            </option>
          </select>
          <template v-if="!target.game">
            <label for="import-game">Game</label>
            <select id="import-game" v-model="chosenGame">
              <option v-for="each in games" :key="each.title" :value="each">
                {{ each.title }}
              </option>
            </select>
            <label for="import-name">Map name</label>
            <input
              id="import-name"
              v-model="mapName"
              maxlength="8"
              :aria-invalid="nameFault !== undefined"
              spellcheck="false"
            />
          </template>
          <template v-if="isTerrain">
            <label for="import-surface">Surface</label>
            <select id="import-surface" v-model="surface">
              <option value="floor">Floor</option>
              <option value="ceiling">Ceiling</option>
            </select>
          </template>
          <template v-for="{ name, title, tip, usual, least } in settings" :key="name">
            <label :for="`import-${name}`" :data-tip="tip">{{ title }}</label>
            <input
              :id="`import-${name}`"
              v-model="typed[name]"
              type="number"
              step="any"
              :min="least"
              :placeholder="placeholderOf(name, usual)"
            />
          </template>
          <template v-if="!isTerrain">
            <span data-tip="Heights, textures, light and things by layer">Mapping file</span>
            <div class="row">
              <span class="grow ellipsis" :class="{ faint: !mapping }">{{
                mapping?.name ?? 'None'
              }}</span>
              <button v-if="mapping" @click="mapping = undefined">Remove</button>
              <button v-else @click="chooseMapping">Choose…</button>
            </div>
          </template>
        </div>
        <template v-if="preview?.layers.length">
          <h3 class="heading">Layers</h3>
          <LayerList v-model="roles" :layers="preview.layers" />
        </template>
      </div>
      <PreviewPane :preview="preview" :is-busy="isBusy" />
    </div>
    <template #actions>
      <span v-if="nameFault" class="fault">{{ nameFault }}</span>
      <span v-else-if="preview?.counts" class="muted figures">
        {{ counted(preview.counts.sectors, 'sector') }},
        {{ counted(preview.counts.linedefs, 'linedef') }}
      </span>
    </template>
  </DialogFrame>
</template>

<style scoped>
.panes {
  display: flex;
}

.settings {
  flex: none;
  gap: 8px;
  width: 340px;
  padding: 16px 18px 10px;
  border-right: 1px solid var(--border);
}

.heading {
  margin-top: 10px;
}
</style>
