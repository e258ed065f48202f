<script setup lang="ts">
import { flySpeed, invertsLook, moveKeys } from './settings';
</script>

<template>
  <h3 class="heading">3D view</h3>
  <div class="form">
    <label for="view3d-keys">Move with</label>
    <select id="view3d-keys" v-model="moveKeys">
      <option value="WASD">WASD</option>
      <option value="ESDF">ESDF, as in Doom Builder, where A aligns</option>
    </select>
    <label for="view3d-speed">Flying speed</label>
    <input id="view3d-speed" v-model.number="flySpeed" type="range" min="32" max="2048" />
    <span />
    <label class="row"
      ><input v-model="invertsLook" type="checkbox" /> Push the mouse forward to look down</label
    >
  </div>
</template>
