/** Plays MIDI into sample buffers. It loads a large library, so import it only on demand. */
import {
  BasicInstrument,
  BasicMIDI,
  BasicPreset,
  BasicSoundBank,
  EmptySample,
  GeneratorTypes,
  SoundBankLoader,
  SpessaLog,
  SpessaSynthProcessor,
  SpessaSynthSequencer,
} from 'spessasynth_core';
import { InputError, messageOf } from '../../base/errors';
import { withCheckedLengths } from './midi';

// It would write a line to the console for every oddity of every song.
SpessaLog.warnEnabled = false;

const BLOCK_SAMPLES = 128;
/** One cycle of this many samples at 44 kHz is the A at 440 Hz. */
const CYCLE_SAMPLES = 100;
const VOICE_SAMPLES_PER_SECOND = 44000;

function addVoice(bank: BasicSoundBank, wave: Float32Array, isDrum: boolean): void {
  const sample = new EmptySample();
  sample.originalKey = isDrum ? 55 : 69;
  sample.loopEnd = wave.length;
  sample.setAudioData(wave, VOICE_SAMPLES_PER_SECOND);
  const instrument = new BasicInstrument();
  const zone = instrument.createZone(sample);
  // Times are in cents above one second, and levels in centibels below full.
  zone.setGenerator(GeneratorTypes.sampleModes, 1);
  zone.setGenerator(GeneratorTypes.initialAttenuation, 120);
  zone.setGenerator(GeneratorTypes.decayVolEnv, isDrum ? -1200 : 2400);
  zone.setGenerator(GeneratorTypes.sustainVolEnv, isDrum ? 1000 : 100);
  zone.setGenerator(GeneratorTypes.releaseVolEnv, -1500);
  const preset = new BasicPreset(bank);
  preset.isGMGSDrum = isDrum;
  preset.createZone(instrument);
  bank.addSamples(sample);
  bank.addInstruments(instrument);
  bank.addPresets(preset);
}

/** A soft organ tone for every instrument, and a burst of noise for every drum. */
function builtInBank(): BasicSoundBank {
  const bank = new BasicSoundBank();
  const tone = new Float32Array(CYCLE_SAMPLES).map((_, i) =>
    [1, 2, 3, 5].reduce(
      (sum, n) => sum + Math.sin((2 * Math.PI * n * i) / CYCLE_SAMPLES) / (2 * n),
      0,
    ),
  );
  addVoice(bank, tone, false);
  addVoice(
    bank,
    new Float32Array(8192).map((_, i) => (Math.sin(i * i) * 1e4) % 1),
    true,
  );
  bank.flush();
  return bank;
}

function parsed<T>(what: string, bytes: Uint8Array, parse: (buffer: ArrayBuffer) => T): T {
  try {
    return parse(new Uint8Array(bytes).buffer);
  } catch (error) {
    throw new InputError(`it cannot be read as ${what} (${messageOf(error)})`);
  }
}

export type Instruments = BasicSoundBank;

export function readInstruments(soundFont?: Uint8Array): Instruments {
  if (!soundFont) return builtInBank();
  const bank = parsed('a SoundFont', soundFont, (buffer) =>
    SoundBankLoader.fromArrayBuffer(buffer),
  );
  if (!bank.samples.some((sample) => sample.isCompressed)) return bank;
  throw new InputError('a compressed SoundFont (SF3) cannot be played; choose an SF2');
}

export interface Note {
  readonly channel: number;
  readonly key: number;
  readonly startSeconds: number;
  readonly seconds: number;
}

export class Song {
  readonly midi: BasicMIDI;

  constructor(midi: Uint8Array) {
    this.midi = parsed('MIDI', withCheckedLengths(midi), (buffer) =>
      BasicMIDI.fromArrayBuffer(buffer),
    );
  }

  get seconds(): number {
    return this.midi.duration;
  }

  notes(): Note[] {
    return this.midi.getNoteTimes(0.05).flatMap((notes, channel) =>
      notes.map(({ midiNote, start, length }) => ({
        channel,
        key: midiNote,
        startSeconds: start,
        seconds: length,
      })),
    );
  }
}

/** One playing of a song, from some time on. */
export class Performance {
  private readonly synthesizer: SpessaSynthProcessor;
  private readonly sequencer: SpessaSynthSequencer;

  constructor(song: Song, instruments: Instruments, samplesPerSecond: number, fromSeconds = 0) {
    this.synthesizer = new SpessaSynthProcessor(samplesPerSecond, {
      eventsEnabled: false,
      effectsEnabled: false,
    });
    this.synthesizer.soundBankManager.addSoundBank(instruments, 'main');
    this.sequencer = new SpessaSynthSequencer(this.synthesizer);
    this.sequencer.skipToFirstNoteOn = false;
    this.sequencer.loopCount = 0;
    this.sequencer.loadNewSongList([song.midi]);
    this.sequencer.play();
    if (fromSeconds > 0) this.sequencer.currentTime = fromSeconds;
  }

  /** Adds the next stretch of the song to two silent buffers of one length. */
  render(left: Float32Array, right: Float32Array): void {
    for (let at = 0; at < left.length; at += BLOCK_SAMPLES) {
      this.sequencer.processTick();
      this.synthesizer.process(left, right, at, Math.min(BLOCK_SAMPLES, left.length - at));
    }
  }
}
