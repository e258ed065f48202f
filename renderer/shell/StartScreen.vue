<script setup lang="ts">
import { Database, FileArchive } from '@lucide/vue';
import CommandButton from '../commands/CommandButton.vue';
import logo from './logo.svg';
import { shortcutOf } from '../commands/bindings';
import { findCommand, runCommand } from '../commands/command';
import { iwads, recentFiles } from '../workspace/environment';
import { openFiles } from '../workspace/opening';

const ACTIONS = [
  { id: 'file.open', title: 'Open', text: 'A WAD or PK3. Or drop one here.' },
  { id: 'file.new-map', title: 'New map', text: 'For any game and format.' },
  { id: 'file.open-sample', title: 'Open the sample', text: 'A sloped valley. Needs no IWAD.' },
].map((action) => ({ ...action, command: findCommand(action.id) }));

const LISTS = [
  {
    title: 'Recent',
    files: recentFiles,
    icon: FileArchive,
    none: 'Files that you open appear here.',
  },
  {
    title: 'IWADs found',
    files: iwads,
    icon: Database,
    none: 'None. Maps open with stand-in textures until you add one in Preferences.',
  },
];
</script>

<template>
  <main class="start grow">
    <div class="sheet">
      <header class="row">
        <img :src="logo" alt="" width="56" height="56" />
        <div class="grow">
          <h1>Wadwright</h1>
          <p class="muted">Lumps, maps and slopes for Doom-engine games, in one workshop.</p>
        </div>
        <CommandButton id="help.manual" label="Manual" />
      </header>
      <div class="actions">
        <button
          v-for="{ id, title, text, command } in ACTIONS"
          :key="id"
          :data-command="id"
          @click="runCommand(id)"
        >
          <span class="row">
            <component :is="command?.icon" class="mark" />
            <b class="grow">{{ title }}</b>
            <kbd v-if="command && shortcutOf(command)">{{ shortcutOf(command) }}</kbd>
          </span>
          <span class="muted">{{ text }}</span>
        </button>
      </div>
      <div class="lists">
        <section v-for="{ title, files, icon, none } in LISTS" :key="title" :aria-label="title">
          <h2 class="heading">{{ title }}</h2>
          <button
            v-for="file in files.value.slice(0, 8)"
            :key="file.path"
            class="item"
            :data-tip="file.path"
            @click="openFiles([file])"
          >
            <component :is="icon" class="muted" />
            <span class="name ellipsis">{{ file.name }}</span>
            <span class="faint grow ellipsis">{{ file.path.slice(0, -file.name.length - 1) }}</span>
          </button>
          <p v-if="files.value.length === 0" class="none faint">{{ none }}</p>
        </section>
      </div>
    </div>
  </main>
</template>

<style scoped>
.start {
  display: flex;
  overflow-y: auto;
}

.sheet {
  display: grid;
  gap: 30px;
  width: 780px;
  margin: auto;
  padding: 24px 24px 72px;
}

header {
  gap: 16px;
}

h1 {
  font-size: 26px;
  font-weight: 650;
  letter-spacing: -0.02em;
  line-height: 1.2;
}

.actions {
  display: grid;
  grid-template-columns: repeat(3, minmax(0, 1fr));
  gap: 12px;
}

.actions button {
  flex-direction: column;
  align-items: stretch;
  height: auto;
  padding: 16px;
  border-color: var(--border);
  border-radius: var(--radius-large);
  background-color: var(--panel);
  text-align: left;
}

.actions button:hover {
  border-color: var(--accent);
}

.actions b {
  font-size: 14px;
  font-weight: 600;
}

svg.mark {
  width: 18px;
  height: 18px;
  margin-right: 2px;
  color: var(--accent);
}

.lists {
  --control-height: 28px;
  display: grid;
  grid-template-columns: repeat(2, minmax(0, 1fr));
  gap: 24px;
  min-height: 140px;
}

.heading,
.none {
  padding: 0 10px 6px;
}

button.item {
  border-radius: var(--radius);
}

.name {
  flex: none;
  max-width: 70%;
}
</style>
