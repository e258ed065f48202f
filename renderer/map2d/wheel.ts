/** A wheel reports whole notches of this size; two fingers on a trackpad report anything. */
const NOTCH = 120;
/** Events this close together belong to one movement of the fingers. */
const SWIPE_GAP_MS = 250;
/** How far fingers travel for what one notch of a wheel does. */
const PIXELS_PER_STEP = 40;

type Wheel = Pick<WheelEvent, 'deltaX' | 'deltaY' | 'shiftKey' | 'timeStamp'> & {
  readonly wheelDelta?: number;
};

/** Tells a trackpad from a wheel, which the browser reports with the same event. */
export class WheelReader {
  private lastSwipeMs = -Infinity;
  private travelled = 0;

  isSwipe({ deltaX, shiftKey, wheelDelta = NOTCH, timeStamp }: Wheel, pixelRatio = 1): boolean {
    const isSwiping = timeStamp - this.lastSwipeMs < SWIPE_GAP_MS;
    // On a scaled display or page, a notch arrives divided by the scale and cut to a whole number.
    const isNotches = [NOTCH, NOTCH / pixelRatio].some((notch) => {
      const notches = Math.round(wheelDelta / notch);
      return notches !== 0 && Math.abs(wheelDelta - notches * notch) < 1;
    });
    // Shift turns a wheel sideways.
    if (!isSwiping && isNotches && (deltaX === 0 || shiftKey)) return false;
    this.lastSwipeMs = timeStamp;
    return true;
  }

  /** Whether a swipe has now gone as far as one notch. */
  completesStep({ deltaX, deltaY }: Wheel): boolean {
    this.travelled += deltaY || deltaX;
    if (Math.abs(this.travelled) < PIXELS_PER_STEP) return false;
    this.travelled = 0;
    return true;
  }
}
