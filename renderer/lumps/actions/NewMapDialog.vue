<script setup lang="ts">
import { computed, ref, watch } from 'vue';
import { writeMap } from '@shared/formats/codec';
import { addMap } from '@shared/formats/maps';
import { FORMAT_TITLES } from '@shared/formats/refusals';
import type { BaseGame } from '@shared/games/game';
import { basesOf, gameFor, gameKey, GAMES } from '@shared/games/games';
import { newMap } from '@shared/map/document';
import { mapNameFault, nextMapName } from '@shared/workshop/mapNames';
import DialogFrame from '../../ui/DialogFrame.vue';
import { emptyArchive, openUntitled } from '../../workspace/opening';
import { useWorkspace } from '../../workspace/workspace';
import { addTo } from './adding';

const emit = defineEmits<{ close: [] }>();
const workspace = useWorkspace();
const { activeArchive: active } = workspace;
const usual = active?.maps.length ? active.game : gameFor({ id: 'doom2', format: 'doom' });

const gameId = ref(usual.key.id);
const format = ref(usual.format);
const base = ref<BaseGame>(usual.base);
/** An IWAD is never the place for a new map unless the user says so. */
const into = ref<'active' | 'pwad' | 'zip'>(
  active && active.archive.container !== 'iwad' ? 'active' : 'pwad',
);

const formats = computed(() => GAMES.find(({ id }) => id === gameId.value)?.formats ?? []);
const bases = computed(() => basesOf(gameId.value));
const target = computed(() =>
  into.value === 'active' && active
    ? active.archive
    : emptyArchive(into.value === 'zip' ? 'zip' : 'pwad'),
);
const key = computed(() => gameKey(gameId.value, format.value, { base: () => base.value }));
const suggestedName = computed(() => nextMapName(target.value, gameFor(key.value)));
const name = ref(suggestedName.value);
const fault = computed(() => mapNameFault(target.value, name.value));
/** A file remembers one game, so a map of another may not come back as what was chosen here. */
const otherGame = computed(() => {
  const isAmongOthers = into.value === 'active' && Boolean(active?.maps.length);
  const isSame = gameId.value === usual.key.id && base.value === usual.base;
  return isAmongOthers && !isSame ? usual.title : undefined;
});

watch(
  gameId,
  () => {
    [format.value] = formats.value;
    [base.value] = bases.value;
  },
  { flush: 'sync' },
);
watch(suggestedName, (suggested, old) => {
  if (name.value === old) name.value = suggested;
});

async function create(): Promise<void> {
  const mapName = name.value.toUpperCase();
  const lumps = writeMap(newMap(mapName, gameFor(key.value)));
  const open = into.value === 'active' && active ? active : openUntitled(target.value);
  // An empty map has nothing in it to tell its game by, so the choice is remembered.
  if (open.maps.length === 0) await workspace.setGame(open, key.value);
  addTo(open, `Add ${mapName}`, (archive) => addMap(archive, mapName, lumps));
  const entry = open.maps.find((map) => map.name === mapName);
  if (entry) await workspace.showMap(open, entry, key.value);
  emit('close');
}
</script>

<template>
  <DialogFrame
    title="New Map"
    submit="Create"
    :submit-disabled="fault !== undefined"
    @submit="create"
    @close="emit('close')"
  >
    <div class="form">
      <label for="new-map-name">Name</label>
      <input id="new-map-name" v-model="name" :aria-invalid="fault !== undefined" />
      <label for="new-map-game">Game</label>
      <select id="new-map-game" v-model="gameId">
        <option v-for="game in GAMES" :key="game.id" :value="game.id">{{ game.title }}</option>
      </select>
      <template v-if="bases.length > 1">
        <label for="new-map-base">Played with</label>
        <select id="new-map-base" v-model="base">
          <option v-for="each in bases" :key="each" :value="each">
            {{ GAMES.find(({ id }) => id === each)?.title }}
          </option>
        </select>
      </template>
      <label for="new-map-format">Format</label>
      <select id="new-map-format" v-model="format">
        <option v-for="each in formats" :key="each" :value="each">{{ FORMAT_TITLES[each] }}</option>
      </select>
      <label for="new-map-into">Put it in</label>
      <select id="new-map-into" v-model="into">
        <option v-if="active" value="active">{{ active.name }}</option>
        <option value="pwad">A new WAD</option>
        <option value="zip">A new PK3</option>
      </select>
    </div>
    <p v-if="fault" class="fault">{{ fault }}</p>
    <p v-else-if="otherGame" class="muted">
      A file remembers one game, and this one is for {{ otherGame }}. The map may be taken for
      another game when it is next opened. A new file keeps your choice.
    </p>
  </DialogFrame>
</template>
