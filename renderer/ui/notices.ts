import { shallowReactive } from 'vue';
import { InputError, isCancellation, messageOf } from '@shared/base/errors';

export interface Notice {
  readonly message: string;
  readonly tone: 'note' | 'success' | 'warning' | 'error';
  readonly action?: { readonly label: string; run(): unknown };
  /** What is at fault for as long as it lasts. The notice stays until `withdraw` is told of it. */
  readonly about?: object;
}

/** A refusal that has a way out, which its notice offers as a button. */
export class FixableError extends InputError {
  constructor(
    reason: string,
    readonly action: Notice['action'],
  ) {
    super(reason);
  }
}

const MOST_SHOWN = 4;
const SHOWN_MS = { success: 3000, note: 6000, warning: 12_000, error: 20_000 };

export const notices = shallowReactive<Notice[]>([]);

export function notify(message: string, options: Partial<Omit<Notice, 'message'>> = {}): void {
  const notice: Notice = { message, tone: 'note', ...options };
  const twin = notices.find((other) => other.message === message);
  if (twin) dismiss(twin);
  // The user has got past whatever was refused before.
  if (notice.tone === 'success')
    notices.filter((old) => old.tone === 'error' && !old.about).forEach(dismiss);
  if (notices.push(notice) > MOST_SHOWN) notices.shift();
  if (!notice.about) dismissLater(notice);
}

function dismissLater(notice: Notice): void {
  const isBeingRead = (): boolean => document.querySelector('.notice:hover') !== null;
  const next = (): void => (isBeingRead() ? dismissLater(notice) : dismiss(notice));
  setTimeout(next, SHOWN_MS[notice.tone]);
}

/** Takes down the notices whose cause has gone, or is about to be tried again. */
export function withdraw(about: object | undefined): void {
  if (about) notices.filter((notice) => notice.about === about).forEach(dismiss);
}

export function dismiss(notice: Notice): void {
  if (notices.includes(notice)) notices.splice(notices.indexOf(notice), 1);
}

/** Commands and event handlers need not call this: whatever they throw ends here. */
export function reportError(error: unknown, options: Pick<Notice, 'action' | 'about'> = {}): void {
  if (isCancellation(error)) return;
  const message = messageOf(error);
  if (error instanceof InputError) {
    const sentence =
      error.message === error.reason ? message[0].toUpperCase() + message.slice(1) : message;
    const action = error instanceof FixableError ? error.action : undefined;
    return notify(sentence, { tone: 'error', action, ...options });
  }
  console.error(error);
  notify(`Internal error: ${message}`, { tone: 'error', ...options });
}
