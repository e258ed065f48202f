import { ref, shallowRef, watch, type Ref, type ShallowRef } from 'vue';
import { isCancellation, messageOf } from '@shared/base/errors';
import type { Preview, PreviewRequest } from '@shared/exchange/preview';
import { runJob } from '../workspace/jobs';

const TYPING_PAUSE_MS = 200;

/** Imports in a worker whenever the request changes. The last result shows until the next comes. */
export function useLivePreview(request: Ref<PreviewRequest>): {
  preview: ShallowRef<Preview | undefined>;
  isBusy: Ref<boolean>;
} {
  const preview = shallowRef<Preview>();
  const isBusy = ref(true);

  async function run({ signal }: AbortController): Promise<void> {
    let result: Preview;
    try {
      result = await runJob('previewImport', request.value, { signal });
    } catch (error) {
      if (isCancellation(error)) return;
      result = { refusal: messageOf(error), notes: [], layers: preview.value?.layers ?? [] };
    }
    if (signal.aborted) return;
    preview.value = result;
    isBusy.value = false;
  }

  watch(
    request,
    (_, earlier, onCleanup) => {
      const controller = new AbortController();
      const timer = setTimeout(() => run(controller), earlier ? TYPING_PAUSE_MS : 0);
      isBusy.value = true;
      onCleanup(() => {
        clearTimeout(timer);
        controller.abort();
      });
    },
    { immediate: true },
  );
  return { preview, isBusy };
}
