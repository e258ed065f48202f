<script setup lang="ts">
import { onMounted, shallowRef } from 'vue';
import type { PortListing } from '@shared/bridge/playtest';
import { PORT_IDS, PORTS, type PortId } from '@shared/games/rules/ports';
import { request } from '../workspace/bridge';
import { hasMonsters, preferredPort, skill, SKILL_TITLES } from './settings';

const ports = shallowRef<readonly PortListing[]>([]);

onMounted(async () => (ports.value = await request('listPorts', undefined)));

async function change(how: 'choosePort' | 'forgetPort', id: PortId): Promise<void> {
  ports.value = await request(how, id);
}
</script>

<template>
  <h3 class="heading">Testing</h3>
  <div class="form">
    <label for="test-port">Port</label>
    <select id="test-port" v-model="preferredPort">
      <option value="auto">The first below that can play the map</option>
      <option v-for="id in PORT_IDS" :key="id" :value="id">
        {{ PORTS[id].title }}, where it can play the map
      </option>
    </select>
    <label for="test-skill">Skill</label>
    <div class="row">
      <select id="test-skill" v-model="skill" class="grow">
        <option v-for="(title, index) in SKILL_TITLES" :key="title" :value="index + 1">
          {{ index + 1 }}: {{ title }}
        </option>
      </select>
      <label class="row"><input v-model="hasMonsters" type="checkbox" />Monsters</label>
    </div>
  </div>
  <div>
    <div v-for="{ id, path, isChosen } in ports" :key="id" class="port row" :data-port="id">
      <span class="title">{{ PORTS[id].title }}</span>
      <span class="grow ellipsis" :class="path ? 'muted selectable' : 'faint'" :data-tip="path">
        {{ path ?? 'Not found' }}
      </span>
      <button v-if="isChosen" class="quiet" @click="change('forgetPort', id)">Forget</button>
      <button @click="change('choosePort', id)">Choose…</button>
    </div>
  </div>
</template>

<style scoped>
.port {
  padding: 2px 0;
}

.title {
  flex: none;
  width: 130px;
}
</style>
