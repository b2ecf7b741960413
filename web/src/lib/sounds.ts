// Synthesised, so that they cost no download.
import { prefs } from "./prefs.svelte";

const TUNES = {
  turn: [660, 880],
  refused: [196],
  omen: [392, 311],
  good: [659, 988],
  chat: [988],
  fanfare: [523, 659, 784, 1047],
};
// The pitch in hertz and the length in seconds of a rustle of card on felt.
const RUSTLES = { card: [1900, 0.07], sweep: [900, 0.25], shuffle: [2600, 0.5] };

export type Sound = keyof typeof TUNES | keyof typeof RUSTLES;

let audio: AudioContext | undefined;

// Browsers allow sound only after a gesture.
addEventListener("click", () => {
  if (!prefs.sound) return;
  audio ??= new AudioContext();
  audio.resume().catch(() => {});
});

function fading(context: AudioContext, start: number, volume: number, length: number): GainNode {
  const node = context.createGain();
  node.gain.setValueAtTime(0.0001, start);
  node.gain.exponentialRampToValueAtTime(volume, start + 0.01);
  node.gain.exponentialRampToValueAtTime(0.0001, start + length);
  node.connect(context.destination);
  return node;
}

function rustle(context: AudioContext, [pitch, length]: number[]): void {
  const buffer = context.createBuffer(1, context.sampleRate * length, context.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(context, { buffer });
  source
    .connect(new BiquadFilterNode(context, { type: "bandpass", frequency: pitch }))
    .connect(fading(context, context.currentTime, 0.22, length));
  source.start();
}

function tune(context: AudioContext, notes: number[]): void {
  notes.forEach((frequency, place) => {
    const start = context.currentTime + place * 0.11;
    const note = new OscillatorNode(context, { frequency });
    note.connect(fading(context, start, 0.05, 0.4));
    note.start(start);
    note.stop(start + 0.4);
  });
}

export function sound(name: Sound): void {
  if (!prefs.sound || audio?.state !== "running") return;
  if (name in TUNES) tune(audio, TUNES[name as keyof typeof TUNES]);
  else rustle(audio, RUSTLES[name as keyof typeof RUSTLES]);
}
