<script setup lang="ts">
import { CircleCheck, CircleX, TriangleAlert } from '@lucide/vue';
import { computed, ref, shallowRef, watch } from 'vue';
import { counted, MAP_FORMATS, type MapFormat } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { targetOf, type Conversion } from '@shared/formats/convert/convert';
import type { Loss } from '@shared/formats/convert/losses';
import { FORMAT_TITLES } from '@shared/formats/refusals';
import { GAMES } from '@shared/games/games';
import DialogFrame from '../ui/DialogFrame.vue';
import type { OpenMap } from '../workspace/openMap';
import { applyConversion, previewConversion } from './converting';

const { map } = defineProps<{ map: OpenMap }>();
const emit = defineEmits<{ close: [] }>();

const { game, name } = map.document;
const formats = MAP_FORMATS.filter((other) => other !== game.format);
const format = ref<MapFormat>(game.format === 'udmf' ? 'hexen' : 'udmf');
const games = computed(() => GAMES.filter((each) => each.formats.includes(format.value)));
const chosenGame = ref<string>();
const target = computed(() =>
  targetOf(game, format.value, map.archive.stackFor(game), chosenGame.value),
);
const gameId = computed({ get: () => target.value.id, set: (id) => (chosenGame.value = id) });
const conversion = shallowRef<Conversion>();
const refusal = ref<string>();
const losses = computed(() => conversion.value?.losses ?? []);

watch(format, () => (chosenGame.value = undefined), { flush: 'sync' });
watch(
  target,
  async (key, _, onCleanup) => {
    const controller = new AbortController();
    onCleanup(() => controller.abort());
    conversion.value = refusal.value = undefined;
    try {
      const result = await previewConversion(map.document, key, controller.signal);
      if (!controller.signal.aborted) conversion.value = result;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      if (!controller.signal.aborted) refusal.value = error.reason;
    }
  },
  { immediate: true },
);

function show({ kind, ids }: Loss): void {
  if (kind) map.reveal(ids.map((id) => ({ kind, id })));
  emit('close');
}

async function convert(): Promise<void> {
  const chosen = conversion.value;
  emit('close');
  if (chosen) await applyConversion(map, chosen);
}
</script>

<template>
  <DialogFrame
    :title="`Convert ${name}`"
    :width="620"
    :height="460"
    :submit="losses.length > 0 ? 'Convert anyway' : 'Convert'"
    :submit-disabled="!conversion"
    @submit="convert"
    @close="emit('close')"
  >
    <div class="form">
      <span class="muted">From</span>
      <span>{{ FORMAT_TITLES[game.format] }} format, for {{ game.title }}</span>
      <label class="muted" for="convert-format">To format</label>
      <select id="convert-format" v-model="format">
        <option v-for="each in formats" :key="each" :value="each">{{ FORMAT_TITLES[each] }}</option>
      </select>
      <label class="muted" for="convert-game">For game</label>
      <select id="convert-game" v-model="gameId">
        <option v-for="each in games" :key="each.id" :value="each.id">{{ each.title }}</option>
      </select>
    </div>
    <div class="outcome column" aria-live="polite">
      <p v-if="refusal" class="verdict refused selectable">
        <CircleX /><span>It cannot be converted: {{ refusal }}.</span>
      </p>
      <p v-else-if="!conversion" class="empty">Working out what would be lost…</p>
      <p v-else-if="losses.length === 0" class="verdict whole"><CircleCheck />Nothing is lost.</p>
      <template v-else>
        <p class="verdict lossy"><TriangleAlert />These do not carry over:</p>
        <ul class="losses">
          <li v-for="loss in losses" :key="`${loss.kind} ${loss.what}`" class="item">
            <span class="grow selectable">{{ loss.what }}</span>
            <button
              v-if="loss.kind"
              class="quiet figures"
              data-tip="Close this and select them in the map"
              @click="show(loss)"
            >
              {{ counted(loss.ids.length, loss.kind) }}
            </button>
          </li>
        </ul>
      </template>
    </div>
  </DialogFrame>
</template>

<style scoped>
.outcome {
  flex: 1;
  min-height: 0;
  border: 1px solid var(--border);
  border-radius: var(--radius);
  background: var(--field);
}

.verdict {
  display: flex;
  gap: 8px;
  padding: 10px;
}

.verdict svg {
  flex: none;
  margin-top: 1px;
}

.refused svg {
  color: var(--error);
}

.whole svg {
  color: var(--success);
}

.lossy svg {
  color: var(--warning);
}

.losses {
  padding: 4px 0;
  overflow: auto;
  border-top: 1px solid var(--border);
}

.losses .item {
  padding-block: 3px;
}

.losses button {
  flex: none;
  padding: 0 6px;
  color: var(--accent-text);
}
</style>
