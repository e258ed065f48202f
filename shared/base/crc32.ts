import { once } from './remembered';

const table = once(() =>
  Int32Array.from({ length: 256 }, (_, byte) => {
    let value = byte;
    for (let bit = 0; bit < 8; bit++) value = value & 1 ? 0xedb88320 ^ (value >>> 1) : value >>> 1;
    return value;
  }),
);

/** The checksum of zip entries and PNG chunks. */
export function crc32(bytes: Uint8Array): number {
  const steps = table();
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = steps[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc >>> 0;
}
