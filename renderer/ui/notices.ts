import { shallowReactive } from 'vue';
import { InputError, isCancellation, messageOf } from '@shared/base/errors';

export interface Notice {
  readonly message: string;
  readonly tone: 'note' | 'success' | 'warning' | 'error';
  readonly action?: { readonly label: string; run(): unknown };
}

const MOST_SHOWN = 4;
/** Errors stay until they are dismissed. */
const SHOWN_MS = { success: 3000, note: 6000, warning: 12_000, error: undefined };

export const notices = shallowReactive<Notice[]>([]);

export function notify(message: string, options: Partial<Omit<Notice, 'message'>> = {}): void {
  const notice: Notice = { message, tone: 'note', ...options };
  const twin = notices.find((other) => other.message === message);
  if (twin) dismiss(twin);
  if (notices.push(notice) > MOST_SHOWN) notices.shift();
  const shownMs = SHOWN_MS[notice.tone];
  if (shownMs) setTimeout(() => dismiss(notice), shownMs);
}

export function dismiss(notice: Notice): void {
  if (notices.includes(notice)) notices.splice(notices.indexOf(notice), 1);
}

/** Commands and event handlers need not call this: whatever they throw ends here. */
export function reportError(error: unknown, action?: Notice['action']): void {
  if (isCancellation(error)) return;
  const message = messageOf(error);
  if (error instanceof InputError) {
    const sentence =
      error.message === error.reason ? message[0].toUpperCase() + message.slice(1) : message;
    return notify(sentence, { tone: 'error', action });
  }
  console.error(error);
  notify(`Internal error: ${message}`, { tone: 'error', action });
}
