/**
 * A number as people read it, such as 1,234.5. Intl would do the same, but takes a good part of a
 * launch to load.
 */
export function figure(value: number): string {
  const [whole, fraction] = String(Math.round(value * 100) / 100 || 0).split('.');
  const grouped = whole.replace(/\B(?=(\d{3})+$)/g, ',');
  return fraction ? `${grouped}.${fraction}` : grouped;
}
