<script setup lang="ts">
import { settings } from './settings';

const { scrolling, middleButtonPans } = settings;
</script>

<template>
  <h3 class="heading">2D view</h3>
  <div class="form">
    <label for="scrolling">Scrolling</label>
    <select id="scrolling" v-model="scrolling">
      <option value="auto">A wheel zooms, a trackpad pans</option>
      <option value="zoom">Always zooms</option>
      <option value="pan">Always pans</option>
    </select>
    <label for="middle-drag">Middle drag</label>
    <select id="middle-drag" v-model="middleButtonPans">
      <option :value="false">Paints a selection</option>
      <option :value="true">Pans</option>
    </select>
  </div>
</template>
