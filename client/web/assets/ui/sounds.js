// What each sound is made of. They are short and soft, and high enough for a phone's speaker.

/**
 * A tone that starts `at` so many seconds, and dies away over `length`. Its pitch, in hertz, may slide `to` another.
 * With `noise`, it is a hiss around that pitch.
 * @typedef {{ pitch: number, to?: number, at?: number, length: number, level: number, noise?: boolean }} Tone
 */

/** @typedef {"move" | "hit" | "dice" | "turn" | "low-time"} SoundName */

/**
 * One bounce of a die.
 * @type {(at: number, pitch: number, level: number) => Tone[]}
 */
const clack = (at, pitch, level) => [
  { at, pitch, length: 0.04, level },
  { at, pitch: 2 * pitch, length: 0.04, level: 1.5 * level, noise: true },
];

/** @type {Record<SoundName, Tone[]>} */
export const SOUNDS = {
  // A wooden piece is put down.
  move: [{ pitch: 420, to: 280, length: 0.12, level: 0.15 }, { pitch: 1500, length: 0.035, level: 0.12, noise: true }],
  hit: [{ pitch: 240, to: 80, length: 0.24, level: 0.18 }, {
    pitch: 900,
    to: 300,
    length: 0.2,
    level: 0.3,
    noise: true,
  }],
  dice: [
    ...clack(0, 1150, 0.08),
    ...clack(0.05, 1420, 0.06),
    ...clack(0.13, 1040, 0.08),
    ...clack(0.19, 1330, 0.05),
    ...clack(0.27, 1210, 0.04),
  ],
  // A rising fifth.
  turn: [{ pitch: 587, length: 0.6, level: 0.14 }, { at: 0.13, pitch: 880, length: 0.6, level: 0.14 }],
  "low-time": [988, 784, 784].map((pitch, index) => ({ at: 0.17 * index, pitch, length: 0.16, level: 0.14 })),
};

const ATTACK_SECONDS = 0.005;
const SILENCE = 0.001;

/**
 * @param {BaseAudioContext} audio
 * @param {SoundName} name
 * @param {{ volume?: number, delay?: number }} [how] The delay is in seconds.
 */
export function synthesise(audio, name, { volume = 1, delay = 0 } = {}) {
  // A little ahead, since a tone that is begun late starts with a click.
  const now = audio.currentTime + 0.01 + delay;
  for (const { pitch, to = pitch, at = 0, length, level, noise } of SOUNDS[name]) {
    const [start, end] = [now + at, now + at + length];
    const pitched = noise
      ? new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch })
      : new OscillatorNode(audio, { frequency: pitch });
    const source = pitched instanceof OscillatorNode ? pitched : hiss(audio, length, pitched);
    const envelope = new GainNode(audio, { gain: 0 });
    pitched.frequency.setValueAtTime(pitch, start).exponentialRampToValueAtTime(to, end);
    envelope.gain.setValueAtTime(0, start).linearRampToValueAtTime(level * volume, start + ATTACK_SECONDS)
      .exponentialRampToValueAtTime(SILENCE, end);
    pitched.connect(envelope).connect(audio.destination);
    source.start(start);
    source.stop(end);
  }
}

/**
 * @param {BaseAudioContext} audio
 * @param {number} seconds
 * @param {AudioNode} filter
 */
function hiss(audio, seconds, filter) {
  const buffer = audio.createBuffer(1, Math.ceil(seconds * audio.sampleRate), audio.sampleRate);
  buffer.getChannelData(0).forEach((_, index, samples) => samples[index] = 2 * Math.random() - 1);
  const source = new AudioBufferSourceNode(audio, { buffer });
  source.connect(filter);
  return source;
}
