<script setup lang="ts">
import { LocateFixed, Sparkles } from '@lucide/vue';
import { computed } from 'vue';
import { nextFreeTag, sourcesOfTag, targetOfType, targetsOfTag } from '@shared/edit/fieldTags';
import { notify } from '../../ui/notices';
import type { Field } from '../field';
import EntryInput from './EntryInput.vue';

const { field } = defineProps<{ field: Field }>();

const target = computed(() => targetOfType(field.spec.type) ?? 'sector');
const tag = computed(() => Number(field.value ?? 0));
const lacksTag = computed(() => Boolean(field.spec.required) && field.value === 0);
/** An element's own tag leads to what points at it, and any other to what it points at. */
const isOwn = computed(() => field.spec.name === 'id' && field.subject.kind === target.value);

function jump(): void {
  const found = (isOwn.value ? sourcesOfTag : targetsOfTag)(
    field.map.document,
    target.value,
    tag.value,
  );
  if (found.length > 0) field.map.reveal(found);
  else if (isOwn.value) notify(`Nothing points at tag ${tag.value}.`);
  else notify(`No ${target.value} has tag ${tag.value}.`, { tone: 'warning' });
}
</script>

<template>
  <div class="tag row">
    <EntryInput
      :field
      :aria-invalid="lacksTag"
      :data-tip="lacksTag ? 'This special needs a tag' : undefined"
    />
    <button
      class="quiet"
      :aria-label="`Next free ${field.label}`"
      data-tip="Take the next free tag"
      @click="field.set(nextFreeTag(field.map.document, target))"
    >
      <Sparkles />
    </button>
    <button
      class="quiet"
      :disabled="tag === 0 || tag === -1"
      :aria-label="`Follow ${field.label}`"
      :data-tip="isOwn ? 'Go to what points at this tag' : `Go to the tagged ${target}`"
      @click="jump"
    >
      <LocateFixed />
    </button>
  </div>
</template>

<style scoped>
.tag {
  gap: 1px;
}
</style>
