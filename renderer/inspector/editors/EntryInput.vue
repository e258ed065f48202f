<script setup lang="ts">
/** A box whose text takes effect on leaving it, as Enter does. Escape takes the typing back. */
import { computed, ref } from 'vue';
import { baseTypeOf } from '@shared/games/tables/fieldTable';
import { onWindow } from '../../ui/events';
import type { Field } from '../field';

const props = defineProps<{
  field: Field;
  /** How the value is shown and how typing is taken, where that is not plainly. */
  shown?: string;
  enter?: (text: string) => void;
  hint?: string;
}>();

const BIG_STEP = 8;

/** Kept with its own `enter`, since the selection may change before the typing is over. */
const typing = ref<{ text: string; enter(text: string): void }>();
const isNumeric = computed(() => ['integer', 'float'].includes(baseTypeOf(props.field.spec.type)));
const stored = computed(() =>
  props.field.value === undefined ? '' : (props.shown ?? String(props.field.value)),
);

function type({ target }: Event): void {
  const enter = typing.value?.enter ?? props.enter ?? props.field.enter;
  typing.value = { text: (target as HTMLInputElement).value, enter };
}

function commit(): void {
  const typed = typing.value;
  typing.value = undefined;
  typed?.enter(typed.text);
}

function step(event: KeyboardEvent, sign: number): void {
  if (!isNumeric.value) return;
  event.preventDefault();
  commit();
  const isFine = event.altKey && baseTypeOf(props.field.spec.type) === 'float';
  props.field.enter(`++${sign * (event.shiftKey ? BIG_STEP : isFine ? 0.1 : 1)}`);
}

/** Text that is refused throws, so the keys stay here for its correction. */
function finish({ target }: KeyboardEvent): void {
  commit();
  (target as HTMLElement).blur();
}

function cancel(event: KeyboardEvent): void {
  event.preventDefault();
  typing.value = undefined;
  (event.target as HTMLElement).blur();
}

// A press on a view starts a gesture before this box hears that it has lost the focus.
onWindow('pointerdown', ({ target }) => target instanceof HTMLInputElement || commit(), {
  capture: true,
});
</script>

<template>
  <input
    class="entry"
    :class="{ figures: isNumeric, faint: !field.isSet && !typing }"
    :value="typing?.text ?? stored"
    :placeholder="field.isMixed ? 'Mixed' : hint"
    :aria-label="field.label"
    spellcheck="false"
    @input="type"
    @blur="commit"
    @focus="($event.target as HTMLInputElement).select()"
    @keydown.enter.prevent="finish"
    @keydown.esc="cancel"
    @keydown.up="step($event, 1)"
    @keydown.down="step($event, -1)"
  />
</template>

<style scoped>
.entry {
  width: 100%;
}

.entry::placeholder {
  font-style: italic;
}
</style>
