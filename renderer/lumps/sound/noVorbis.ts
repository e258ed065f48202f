/**
 * Stands in for the synthesizer's Vorbis decoder, which compiles WebAssembly as it loads. The
 * window's content security policy forbids that, so compressed SoundFonts (SF3) are not read.
 */
export const StbVorbis = {
  ready: Promise.resolve(),
  decode(): never {
    throw new Error('its samples are compressed');
  },
};
