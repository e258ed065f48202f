<script setup lang="ts">
import { FileCog } from '@lucide/vue';
import { computed } from 'vue';
import { canUpgrade, isDraft } from '@shared/edit/upgradeDraft';
import type { Subject } from '@shared/edit/fields';
import type { BaseGame } from '@shared/games/game';
import { basesOf, GAMES } from '@shared/games/games';
import type { OpenMap } from '../workspace/openMap';
import FieldGroups from './FieldGroups.vue';
import { chooseBase, chooseGame, keyUnder, loadConfig, upgradeMap } from './gameChoice';
import InspectorSection from './InspectorSection.vue';
import MapFigures from './MapFigures.vue';

const { map } = defineProps<{ map: OpenMap }>();

const FROM_CONFIG = 'config';

const titleOf = (id?: string): string | undefined => GAMES.find((game) => game.id === id)?.title;
const valueOf = ({ target }: Event): string => (target as HTMLSelectElement).value;

const game = computed(() => map.document.game);
const globals = computed(() => {
  void map.revision.value;
  return map.document.globals;
});
const subject = computed((): Subject => globals.value && { kind: 'map' });
const needsUpgrade = computed(() => {
  void map.revision.value;
  return canUpgrade(game.value) && isDraft(map.document);
});
const detected = computed(() => titleOf(keyUnder(map)?.id));
const games = computed(() => GAMES.filter(({ formats }) => formats.includes(game.value.format)));
const bases = computed(() => basesOf(game.value.key.id));
const choice = computed(() => {
  const { id, format, config } = game.value.key;
  if (config) return FROM_CONFIG;
  return map.archive.chosenGame?.format === format || titleOf(id) !== detected.value ? id : '';
});
</script>

<template>
  <InspectorSection name="map summary" title="Map" starts-open>
    <MapFigures :map class="pairs" />
  </InspectorSection>
  <InspectorSection name="map game" title="Game" starts-open>
    <select
      aria-label="Game"
      :value="choice"
      data-tip="Remembered for this file. Changing it reads the map again, and clears its undo history."
      @change="chooseGame(map, valueOf($event))"
    >
      <option value="">{{ detected }} (detected)</option>
      <option v-if="game.key.config" :value="FROM_CONFIG" disabled>{{ game.title }}</option>
      <option v-for="{ id, title } in games" :key="id" :value="id">{{ title }}</option>
    </select>
    <label v-if="bases.length > 1" class="pairs">
      <span class="muted">Running</span>
      <select :value="game.base" @change="chooseBase(map, valueOf($event) as BaseGame)">
        <option v-for="base in bases" :key="base" :value="base">{{ titleOf(base) }}</option>
      </select>
    </label>
    <button @click="loadConfig(map)"><FileCog />Load a .cfg…</button>
    <button v-if="needsUpgrade" @click="upgradeMap(map)">Upgrade draft fields</button>
  </InspectorSection>
  <FieldGroups :map :subject />
  <p class="empty">Select something in the map to edit its fields.</p>
</template>

<style scoped>
.pairs {
  display: grid;
  grid-template-columns: minmax(0, 44fr) minmax(0, 56fr);
  gap: 3px 4px;
  align-items: center;
  margin: 0;
}
</style>
