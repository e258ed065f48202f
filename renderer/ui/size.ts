import { reactive, watch, type ShallowRef } from 'vue';

/** An element's inner size in CSS pixels, kept up to date. */
export function useSize(element: Readonly<ShallowRef<HTMLElement | null>>): {
  readonly width: number;
  readonly height: number;
} {
  const size = reactive({ width: 0, height: 0 });
  watch(
    element,
    (watched, _, onCleanup) => {
      if (!watched) return;
      const observer = new ResizeObserver(() => {
        size.width = watched.clientWidth;
        size.height = watched.clientHeight;
      });
      observer.observe(watched);
      onCleanup(() => observer.disconnect());
    },
    { flush: 'post' },
  );
  return size;
}
