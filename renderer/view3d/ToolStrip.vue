<script setup lang="ts">
import CommandButton from '../commands/CommandButton.vue';

const GROUPS = [
  [
    'slopes.select',
    'slopes.handles',
    'slopes.sculpt',
    'slopes.ramp',
    'slopes.arch',
    'slopes.plane',
  ],
  ['slopes.triangulate', 'slopes.steepness'],
  ['view3d.walk', 'view3d.full-bright', 'view3d.classic'],
];
</script>

<template>
  <div class="strip floating" role="toolbar" aria-label="3D tools">
    <template v-for="(group, index) in GROUPS" :key="index">
      <span v-if="index > 0" class="divider" />
      <CommandButton v-for="id in group" :id :key="id" />
    </template>
  </div>
</template>

<style scoped>
.strip {
  display: flex;
  flex-wrap: wrap;
  gap: 1px;
  align-items: center;
  padding: 2px;
}

.divider {
  margin: 0 2px;
}
</style>
