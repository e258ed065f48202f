<script setup lang="ts">
import { Plus, RotateCcw } from '@lucide/vue';
import { computed, ref, shallowRef } from 'vue';
import DialogFrame from '../ui/DialogFrame.vue';
import { onWindow } from '../ui/events';
import { notify } from '../ui/notices';
import SearchField from '../ui/SearchField.vue';
import { isRebound, keysOf, rebind } from './bindings';
import { chordLabel, chordOf, keyNameOf } from './chords';
import { allCommands, type Bindable } from './command';
import { allHeldKeys } from './held';
import { inMenuOrder, SCOPE_TITLES, sectionOf } from './sections';

const emit = defineEmits<{ close: [] }>();
const query = ref('');
/** The command that the next chord is for. */
const listening = shallowRef<Bindable>();

const scopeOf = (command: Bindable): string => command.scope ?? 'app';

/** Those with keys come first. The order is fixed, so that a row stays put while it is rebound. */
const hasKeys = (command: Bindable): number => Number(keysOf(command).length > 0);
const ordered = inMenuOrder([...allHeldKeys(), ...allCommands()]).sort(
  (a, b) => hasKeys(b) - hasKeys(a),
);

function matches(command: Bindable): boolean {
  const text = [command.title, command.menu, ...keysOf(command).map(chordLabel)].join(' ');
  return text.toLowerCase().includes(query.value.toLowerCase());
}

const sections = computed(() =>
  Object.entries(SCOPE_TITLES)
    .map(([scope, title]) => ({
      title,
      commands: ordered.filter((command) => scopeOf(command) === scope && matches(command)),
    }))
    .filter((section) => section.commands.length > 0),
);

function unbind(command: Bindable, chord: string): Promise<void> {
  return rebind(
    command,
    keysOf(command).filter((other) => other !== chord),
  );
}

/** What is held is one key of the keyboard, and may be a modifier by itself. */
function chordFor(command: Bindable, event: KeyboardEvent | MouseEvent): string | undefined {
  if (!('isHeld' in command)) return chordOf(event);
  return event instanceof KeyboardEvent ? keyNameOf(event) : undefined;
}

async function capture(event: KeyboardEvent | MouseEvent): Promise<void> {
  const command = listening.value;
  const chord = command && chordFor(command, event);
  if (!command || !chord) return;
  event.preventDefault();
  event.stopPropagation();
  listening.value = undefined;
  if (chord === 'Escape') return;
  await claim(command, chord);
  await rebind(command, [...new Set([...keysOf(command), chord])]);
}

async function restore(command: Bindable): Promise<void> {
  for (const chord of command.keys ?? []) await claim(command, chord);
  await rebind(command, undefined);
}

/** Takes a chord from the commands of the same scope, and tells of one that it would hide. */
async function claim(command: Bindable, chord: string): Promise<void> {
  for (const other of ordered) {
    if (other === command || !keysOf(other).includes(chord)) continue;
    if (command.keys?.includes(chord) && other.keys?.includes(chord)) continue;
    if (scopeOf(other) === scopeOf(command)) {
      notify(`${chordLabel(chord)} was taken from "${other.title}".`);
      await unbind(other, chord);
    } else if (scopeOf(other) === 'app') {
      notify(`Where this command works, ${chordLabel(chord)} no longer runs "${other.title}".`);
    }
  }
}

for (const name of ['keydown', 'wheel', 'mousedown'] as const) {
  onWindow(name, capture, { capture: true, passive: false });
}
</script>

<template>
  <DialogFrame title="Keyboard shortcuts" :width="620" :height="640" flush @close="emit('close')">
    <div class="toolbar"><SearchField v-model="query" label="Find a command or a key" /></div>
    <div class="list grow">
      <section v-for="{ title, commands } in sections" :key="title">
        <h3 class="heading">{{ title }}</h3>
        <div v-for="command in commands" :key="command.id" class="item" :data-shortcut="command.id">
          <span class="grow ellipsis">
            {{ command.title }}
            <span v-if="command.menu" class="menu faint">{{ sectionOf(command) }}</span>
          </span>
          <span v-if="listening === command" class="prompt">Press the keys, or Esc…</span>
          <button
            v-for="chord in keysOf(command)"
            :key="chord"
            class="quiet chord"
            data-tip="Click to remove"
            @click="unbind(command, chord)"
          >
            <kbd>{{ chordLabel(chord) }}</kbd>
          </button>
          <button
            v-if="isRebound(command)"
            class="quiet"
            aria-label="Restore the default"
            data-tip="Restore the default"
            @click="restore(command)"
          >
            <RotateCcw />
          </button>
          <button
            class="quiet"
            aria-label="Add a shortcut"
            data-tip="Add a shortcut"
            @click="listening = command"
          >
            <Plus />
          </button>
        </div>
      </section>
      <p v-if="sections.length === 0" class="empty">Nothing matches.</p>
    </div>
  </DialogFrame>
</template>

<style scoped>
.list {
  overflow-y: auto;
}

.heading {
  position: sticky;
  top: 0;
  padding: 10px 18px 4px;
  background: var(--panel);
}

.item {
  gap: 2px;
  padding: 1px 10px 1px 18px;
}

button.chord {
  padding: 0 2px;
}

.menu {
  margin-left: 6px;
  font-size: var(--text-small);
}

.prompt {
  color: var(--accent-text);
}
</style>
