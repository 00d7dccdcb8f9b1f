// The snap and the win, synthesised from the window's notes.

import { showSwitch } from "./page.js";
import { keep, recall } from "./storage.js";

/** @type {AudioContext | undefined} */
let audio;
let isMuted = recall("muted") === true;

/**
 * Plays struck notes, `gap` seconds apart. Semitone 0 is the C above middle C.
 * @type {(semitones: number[], gap: number, secs: number) => void}
 */
function strike(semitones, gap, secs) {
  if (isMuted || !window.AudioContext) return;
  const context = (audio ??= new AudioContext());
  context.resume();
  semitones.forEach((semitone, nth) => {
    const start = context.currentTime + nth * gap;
    const note = new OscillatorNode(context, { frequency: 523.25 * 2 ** (semitone / 12) });
    const volume = new GainNode(context);
    volume.gain.setValueAtTime(0.14, start);
    volume.gain.exponentialRampToValueAtTime(0.001, start + secs);
    note.connect(volume).connect(context.destination);
    note.start(start);
    note.stop(start + secs);
  });
}

export const playSnap = () => strike([31, 7], 0.03, 0.11);
export const playWin = () => strike([0, 4, 7, 12, 16], 0.11, 0.9);
export const showMuted = () => showSwitch("mute", isMuted);

export function toggleMute() {
  isMuted = !isMuted;
  keep("muted", isMuted);
  showMuted();
}
