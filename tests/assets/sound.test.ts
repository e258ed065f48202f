import { describe, expect, it } from 'vitest';
import { identifyData } from '@shared/archive/identify';
import { musToMidi } from '@shared/assets/sound/mus';
import { decodeDmx, decodeSpeaker, encodeDmx, secondsOf } from '@shared/assets/sound/sound';
import { Performance, readInstruments, Song } from '@shared/assets/sound/synthesizer';
import { decodeWav, encodeWav } from '@shared/assets/sound/wav';
import { joinBytes } from '@shared/base/bytes';
import { encodeText } from '@shared/base/text';

const crossings = (samples: Float32Array) =>
  samples.filter((sample, i) => sample > 0 && samples[i - 1] <= 0).length;
const musOf = (...score: number[]) =>
  joinBytes([encodeText('MUS\x1a\0\0\x10\0\0\0\0\0\0\0\0\0'), Uint8Array.from(score)]);

describe('sounds', () => {
  const stereo = {
    samplesPerSecond: 22050,
    bits: 16,
    channels: [Float32Array.of(0.5, -1, 0), Float32Array.of(0, -1, 0.25)],
  };

  it('round-trips a WAV', () => expect(decodeWav(encodeWav(stereo))).toEqual(stereo));

  it('mixes a WAV down to DMX between the pads that the game skips, and pads only once', () => {
    const dmx = encodeDmx(stereo);
    expect(identifyData(dmx)).toBe('dmx');
    expect([...dmx.subarray(8)]).toEqual([
      ...new Array(17).fill(160),
      0,
      ...new Array(17).fill(144),
    ]);
    expect(encodeDmx(decodeWav(encodeWav(decodeDmx(dmx))))).toEqual(dmx);
  });

  it("halves a rate that DMX's header cannot hold", () => {
    expect(decodeDmx(encodeDmx({ ...stereo, samplesPerSecond: 96000 })).samplesPerSecond).toBe(
      48000,
    );
  });

  it('says why a compressed WAV cannot be read', () => {
    expect(() => decodeWav(encodeWav(stereo).with(20, 2))).toThrow('not plain PCM (format 2');
  });

  it('plays PC speaker tone 33 for 140 steps as a second of the A at 440 Hz', () => {
    const sound = decodeSpeaker(Uint8Array.of(0, 0, 140, 0, ...new Array(140).fill(33)));
    expect(secondsOf(sound)).toBe(1);
    expect(Math.abs(crossings(sound.channels[0]) - 440)).toBeLessThan(2);
  });
});

describe('music', () => {
  // An instrument, the A at 440 Hz for 140 ticks, then a drum for 70.
  const mus = musOf(
    0x40,
    0,
    19,
    0x90,
    0x80 | 69,
    100,
    0x81,
    12,
    0x00,
    69,
    0x9f,
    35,
    70,
    0x0f,
    35,
    0x60,
  );

  it('converts MUS to MIDI with its timing, and its drums on channel 10', () => {
    expect(new Song(musToMidi(mus)).notes()).toMatchObject([
      { channel: 0, key: 69, startSeconds: 0, seconds: expect.closeTo(1) },
      { channel: 9, key: 35, startSeconds: expect.closeTo(1) },
    ]);
  });

  it('plays in tune with the built-in voice', () => {
    const [left, right] = [new Float32Array(22050), new Float32Array(22050)];
    new Performance(new Song(musToMidi(mus)), readInstruments(), 44100).render(left, right);
    expect(Math.abs(crossings(left) - 220)).toBeLessThan(4);
  });

  it('reads a MIDI track that claims more bytes than there are, but no such event', () => {
    expect(new Song(musToMidi(mus).with(19, 0x80)).notes()).toHaveLength(2);
    const endless = Uint8Array.of(
      ...musToMidi(mus).subarray(0, 22),
      0,
      0xff,
      1,
      0xff,
      0xff,
      0xff,
      0x7f,
    );
    expect(() => new Song(endless)).toThrow('offset 22: an event runs past the end');
  });

  it('says what is wrong with a cut score and with a false SoundFont', () => {
    expect(() => musToMidi(musOf(0x10, 0x80))).toThrow('offset 18: the score ends inside an event');
    expect(() => readInstruments(new Uint8Array(64))).toThrow('cannot be read as a SoundFont');
  });
});
