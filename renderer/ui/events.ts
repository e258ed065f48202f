import { onScopeDispose } from 'vue';

/** Listens on the window for as long as the calling component lives. */
export function onWindow<Name extends keyof WindowEventMap>(
  name: Name,
  listener: (event: WindowEventMap[Name]) => unknown,
  options?: AddEventListenerOptions,
): void {
  window.addEventListener(name, listener, options);
  onScopeDispose(() => window.removeEventListener(name, listener, options));
}

/** Whether a key press is meant for a field. */
export function isTyping(event: Event): boolean {
  return isField(event.composedPath()[0]);
}

/** The text editor, which has the only shadow root, is one field together with its buttons. */
export function isField(target: EventTarget | null): target is HTMLElement {
  if (!(target instanceof HTMLElement)) return false;
  const fields = 'textarea, select, input:not([type=checkbox], [type=radio], [type=button])';
  const isInEditor = target.getRootNode() instanceof ShadowRoot;
  return isInEditor || target.isContentEditable || target.matches(fields);
}

/** Whether a gesture is under way, even one that edits nothing, such as selecting by a box. */
export function isButtonHeld(): boolean {
  return document.documentElement.matches(':active');
}
