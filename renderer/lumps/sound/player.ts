import { onScopeDispose, ref, shallowRef, type Ref } from 'vue';
import { once } from '@shared/base/remembered';

/** Starts sounding at `context.currentTime`, from this far in. Gives what stops it. */
export type Start = (context: AudioContext, fromSeconds: number) => () => void;

export interface Player {
  readonly isPlaying: Readonly<Ref<boolean>>;
  readonly atSeconds: Readonly<Ref<number>>;
  toggle(): void;
  seek(seconds: number): void;
}

/** That of the viewer in front, for the browser's key. */
export const shownPlayer = shallowRef<Player>();

const output = once(() => new AudioContext({ latencyHint: 'playback' }));

/** Playback that ends with the component that asked for it. */
export function usePlayer(seconds: () => number, start: Start): Player {
  const isPlaying = ref(false);
  const atSeconds = ref(0);
  let silence: (() => void) | undefined;
  let frame = 0;

  function pause(): void {
    cancelAnimationFrame(frame);
    silence?.();
    silence = undefined;
    isPlaying.value = false;
  }

  function play(): void {
    const context = output();
    silence = start(context, atSeconds.value);
    isPlaying.value = true;
    const zero = context.currentTime - atSeconds.value;
    const tick = (): void => {
      atSeconds.value = context.currentTime - zero;
      if (atSeconds.value < seconds()) return void (frame = requestAnimationFrame(tick));
      pause();
      atSeconds.value = 0;
    };
    tick();
  }

  const player: Player = {
    isPlaying,
    atSeconds,
    toggle: () => (isPlaying.value ? pause() : play()),
    seek(to) {
      const wasPlaying = isPlaying.value;
      pause();
      atSeconds.value = to;
      if (wasPlaying) play();
    },
  };
  shownPlayer.value = player;
  onScopeDispose(() => {
    pause();
    if (shownPlayer.value === player) shownPlayer.value = undefined;
  });
  return player;
}

export function sourceOf(context: AudioContext, buffer: AudioBuffer): AudioBufferSourceNode {
  const source = new AudioBufferSourceNode(context, { buffer });
  source.connect(context.destination);
  return source;
}
