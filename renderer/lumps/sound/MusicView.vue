<script setup lang="ts">
import { computed, watchEffect } from 'vue';
import { Performance, Song } from '@shared/assets/sound/synthesizer';
import { InputError } from '@shared/base/errors';
import { showMenu } from '../../ui/contextMenu';
import { theme } from '../../ui/theme';
import { usePane } from '../viewers/source';
import { sourceOf, type Start } from './player';
import PlayerPanel from './PlayerPanel.vue';
import { bank, bankMenu, loadBank } from './soundFont';

const props = defineProps<{ midi: Uint8Array }>();
const { showFault } = usePane();

/** The song is made in pieces, this far ahead of what is heard. */
const PIECE_SAMPLES = 8192;
const LEAD_SECONDS = 1.5;
const TOP_UP_MS = 100;
const DRUM_CHANNEL = 9;

const song = computed(() => {
  try {
    return new Song(props.midi);
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
});

watchEffect(() => song.value instanceof InputError && showFault(song.value));
void loadBank();

const start: Start = (context, fromSeconds) => {
  if (song.value instanceof InputError || !bank.value) return () => undefined;
  const performance = new Performance(
    song.value,
    bank.value.instruments,
    context.sampleRate,
    fromSeconds,
  );
  const waiting = new Set<AudioBufferSourceNode>();
  let nextSample = 0;
  const topUp = (): void => {
    while (nextSample / context.sampleRate < context.currentTime + LEAD_SECONDS) {
      const buffer = context.createBuffer(2, PIECE_SAMPLES, context.sampleRate);
      performance.render(buffer.getChannelData(0), buffer.getChannelData(1));
      // After a stall it carries on from now, rather than play what is late all at once.
      nextSample = Math.max(nextSample, Math.ceil(context.currentTime * context.sampleRate));
      const node = sourceOf(context, buffer);
      node.onended = () => waiting.delete(node);
      node.start(nextSample / context.sampleRate);
      waiting.add(node);
      nextSample += PIECE_SAMPLES;
      // On a machine too slow to get ahead, the window must still get its turn.
      if (waiting.size < 2) break;
    }
  };
  topUp();
  const timer = setInterval(topUp, TOP_UP_MS);
  return () => {
    clearInterval(timer);
    for (const node of waiting) node.stop();
  };
};

/** A piano roll, with a colour for each channel. */
function paint(context: CanvasRenderingContext2D, width: number, height: number): void {
  if (song.value instanceof InputError) return;
  const notes = song.value.notes();
  const lowest = notes.reduce((least, { key }) => Math.min(least, key), 127) - 2;
  const highest = notes.reduce((most, { key }) => Math.max(most, key), 0) + 2;
  const [keyPixels, secondPixels] = [height / (highest - lowest + 1), width / song.value.seconds];
  for (const { channel, key, startSeconds, seconds } of notes) {
    const saturation = channel === DRUM_CHANNEL ? 0 : 70;
    context.fillStyle = `hsl(${30 + channel * 67} ${saturation}% ${theme.value === 'dark' ? 62 : 42}%)`;
    context.fillRect(
      startSeconds * secondPixels,
      (highest - key) * keyPixels,
      Math.max(1, seconds * secondPixels),
      Math.max(1, keyPixels - 1),
    );
  }
}
</script>

<template>
  <PlayerPanel
    v-if="bank && song instanceof Song"
    :key="bank.title"
    :seconds="song.seconds"
    :start
    :paint
  >
    <button
      data-tip="The instruments that music is played with"
      @click="showMenu($event, bankMenu())"
    >
      {{ bank.title }}
    </button>
  </PlayerPanel>
  <p v-else class="empty">Loading instruments…</p>
</template>
