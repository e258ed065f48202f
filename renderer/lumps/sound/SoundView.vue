<script setup lang="ts">
import { computed, shallowRef, watch } from 'vue';
import { identifyLumps } from '@shared/archive/identify';
import { envelopeOf, secondsOf, type Sound } from '@shared/assets/sound/sound';
import { counted } from '@shared/base/elements';
import { InputError } from '@shared/base/errors';
import { figure } from '@shared/base/figures';
import { clamp } from '@shared/geometry/measure';
import { token } from '../../ui/theme';
import { usePane } from '../viewers/source';
import { soundOf } from './audio';
import { sourceOf, type Start } from './player';
import PlayerPanel from './PlayerPanel.vue';

/** A compressed sound is not yet `decoded`, since that has to be waited for. */
const props = defineProps<{ decoded?: Sound }>();
const { source, showFault } = usePane();

/** What Web Audio takes. A sound outside this is played faster or slower to make up. */
const [LOWEST_RATE, HIGHEST_RATE] = [3000, 384_000];

const lump = computed(() => source.value.archive.lumps[source.value.index]);
const unpacked = shallowRef<Sound>();
const sound = computed(() => props.decoded ?? unpacked.value);

watch(
  lump,
  async ({ name }) => {
    if (props.decoded) return;
    try {
      unpacked.value = await soundOf(
        lump.value.read(),
        identifyLumps(source.value.archive)(source.value.index),
        name,
      );
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      showFault(new InputError(error.reason));
    }
  },
  { immediate: true },
);

function starter({ channels, samplesPerSecond }: Sound): Start {
  return (context, fromSeconds) => {
    const buffer = context.createBuffer(
      channels.length,
      channels[0].length,
      clamp(samplesPerSecond, LOWEST_RATE, HIGHEST_RATE),
    );
    channels.forEach((samples, channel) => buffer.getChannelData(channel).set(samples));
    const node = sourceOf(context, buffer);
    node.playbackRate.value = samplesPerSecond / buffer.sampleRate;
    node.start(0, fromSeconds * node.playbackRate.value);
    return () => node.stop();
  };
}

function paint(context: CanvasRenderingContext2D, width: number, height: number): void {
  const channels = sound.value?.channels ?? [];
  const half = height / channels.length / 2;
  context.fillStyle = token('--accent');
  channels.forEach((samples, channel) => {
    envelopeOf(samples, width).forEach(([least, greatest], x) =>
      context.fillRect(
        x,
        half * (2 * channel + 1 - 0.95 * greatest),
        1,
        Math.max(1, 0.95 * half * (greatest - least)),
      ),
    );
  });
}
</script>

<template>
  <PlayerPanel v-if="sound" :seconds="secondsOf(sound)" :start="starter(sound)" :paint>
    <span class="muted figures">
      <template v-if="decoded"
        >{{ figure(sound.samplesPerSecond) }} Hz · {{ sound.bits }}-bit ·
      </template>
      {{ counted(sound.channels.length, 'channel') }}
    </span>
  </PlayerPanel>
  <p v-else class="empty">Decoding…</p>
</template>
