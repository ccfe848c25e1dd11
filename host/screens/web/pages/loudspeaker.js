// Plays what the host's mixer would: lines in a row, cues at once, and the ticking.

import { setup } from "./link.js";

const BUZZES = { pass: 60, refuse: [40, 60, 40], bang: [500, 80, 300], time_up: 400 };

export function loudspeaker(context) {
  const out = new GainNode(context);
  out.connect(context.destination);
  const lines = new Set();
  let linesEnd = 0;
  let ticking = null;
  let cues = null;

  function play(buffer, at = 0, loop = false) {
    const source = new AudioBufferSourceNode(context, { buffer, loop });
    source.connect(out);
    source.start(at);
    return source;
  }

  const load = (name) => fetch(`cues/${name}.wav`).then((response) => response.arrayBuffer()).then((bytes) => context.decodeAudioData(bytes));

  const commands = {
    clip({ pcm, rate, pause }) {
      const samples = new Int16Array(Uint8Array.from(atob(pcm), (character) => character.charCodeAt(0)).buffer);
      if (samples.length === 0) return;
      const buffer = context.createBuffer(1, samples.length, rate);
      buffer.getChannelData(0).set(Float32Array.from(samples, (sample) => sample / 32768));
      const at = Math.max(context.currentTime, linesEnd);
      const source = play(buffer, at);
      linesEnd = at + buffer.duration + pause;
      lines.add(source);
      source.onended = () => lines.delete(source);
    },
    hush() {
      for (const source of lines) source.stop();
      linesEnd = 0;
    },
    cue({ name }) {
      if (context.state === "running") cues[name].then(play); // or it would sound when a phone call is over
      if (navigator.vibrate && BUZZES[name]) navigator.vibrate(BUZZES[name]);
    },
    ticking({ on }) {
      if (ticking) ticking.then((source) => source.stop());
      ticking = on ? cues.ticking.then((buffer) => play(buffer, 0, true)) : null;
    },
    volume: ({ gain }) => (out.gain.value = gain),
  };

  return {
    obey(command) {
      cues = cues || Object.fromEntries(setup.cues.map((name) => [name, load(name)]));
      commands[command.type](command);
    },
    silence() {
      commands.hush();
      commands.ticking({ on: false });
    },
  };
}
