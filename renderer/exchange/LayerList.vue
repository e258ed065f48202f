<script setup lang="ts">
import { ROLES, shortLayerName, type Role } from '@shared/exchange/plan/styles';
import type { Preview } from '@shared/exchange/preview';

defineProps<{ layers: Preview['layers'] }>();
/** The roles that the user has picked, by layer. */
const roles = defineModel<Readonly<Record<string, Role>>>({ required: true });

function pick(name: string, event: Event): void {
  roles.value = { ...roles.value, [name]: (event.target as HTMLSelectElement).value as Role };
}
</script>

<template>
  <div class="layers grow">
    <label v-for="{ name, role, shapes } in layers" :key="name" class="row">
      <span class="grow ellipsis" :class="{ faint: role === 'ignore' }" :data-tip="name">{{
        shortLayerName(name)
      }}</span>
      <span class="faint figures">{{ shapes }}</span>
      <select :value="role" :aria-label="`Layer ${name}`" @change="pick(name, $event)">
        <option v-for="choice in ROLES" :key="choice">{{ choice }}</option>
      </select>
    </label>
  </div>
</template>

<style scoped>
.layers {
  margin-right: -8px;
  padding-right: 8px;
  overflow: auto;
}

label {
  padding: 2px 0;
}

select {
  flex: none;
}
</style>
