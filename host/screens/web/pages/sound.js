// This phone as a microphone: the table's, which is also the loudspeaker, or its own player's.

import { byId, draw, html } from "./dom.js";
import { keepOpen, label, setup } from "./link.js";
import { loudspeaker } from "./loudspeaker.js";

export const isBomb = location.pathname.endsWith("/microphone");

let running = null;
let trouble = "";

export const isListening = () => running !== null;

// It must be called inside a tap, or Safari keeps the sound off. `token` is null for the table's phone.
export async function startSound(token, onChange) {
  if (running) return;
  const context = new AudioContext({ latencyHint: "interactive" });
  const session = (running = { context, onChange, isHeard: false });
  trouble = "";
  context.resume();
  try {
    const audio = { channelCount: 1, echoCancellation: isBomb || setup.needs_phone, noiseSuppression: false, autoGainControl: false };
    await context.audioWorklet.addModule("capture.js");
    session.stream = await navigator.mediaDevices.getUserMedia({ audio });
  } catch {
    return stopSound("no_microphone");
  }
  if (running !== session) return release(session);
  const speaker = loudspeaker(context);
  const hear = (isHeard) => {
    session.isHeard = isHeard;
    onChange();
  };
  session.link = keepOpen("sound", {
    greeting: () => ({ type: "listen", rate: Math.round(context.sampleRate), token: token() }),
    onMessage(message) {
      if (message.type === "stop") stopSound("sound_taken");
      else if (message.type === "listening") hear(true);
      else speaker.obey(message);
    },
    onLost() {
      speaker.silence();
      hear(false);
    },
  });
  const [track] = session.stream.getAudioTracks();
  const capture = new AudioWorkletNode(context, "capture", { channelCount: 1, channelCountMode: "explicit" });
  // A hidden page could not show that it is listening.
  capture.port.onmessage = ({ data }) => document.hidden || track.muted || session.link.sendSound(data);
  track.onended = () => stopSound("no_microphone");
  context.createMediaStreamSource(session.stream).connect(capture).connect(context.destination);
  onChange();
}

function release({ link, stream }) {
  if (link) link.close();
  if (stream) stream.getTracks().forEach((track) => track.stop());
}

export function stopSound(why = "") {
  const session = running;
  if (!session) return;
  running = null;
  trouble = why;
  release(session);
  session.context.close();
  session.onChange();
}

for (const name of ["visibilitychange", "click"]) document.addEventListener(name, () => running && running.context.resume());

// `start` is null while this phone has nothing to listen for.
export function drawSound(start) {
  const offered = Boolean(start && setup.secure_port && isSecureContext && !running);
  draw("sound", [offered, trouble], () => offered && [
    html("button", { type: "button", class: "primary", onclick: start }, label(isBomb ? "start_sound" : "start_listening")),
    (trouble || isBomb) && html("p", {}, label(trouble || "bomb_hint")),
  ]);
  const state = running && running.stream && (running.isHeard ? "listening" : "not_heard");
  draw("listening", state, () => state && [
    html("span", { class: state }, label(state)),
    html("button", { type: "button", class: "quiet", onclick: () => stopSound() }, label("stop")),
  ]);
}

// Explains the certificate warning, then leads to the HTTPS page. The seat goes along, as storage does not.
export function goSecure(page, token) {
  const address = new URL(page, location.href);
  address.hash = token || "";
  if (isSecureContext) return location.assign(address);
  address.protocol = "https:";
  address.port = setup.secure_port;
  const close = () => (byId("warning").textContent = "");
  close();
  byId("warning").append(
    html("button", { type: "button", class: "quiet", onclick: close }, label("close")),
    html("h2", {}, label("warning_title")),
    ...["warning_why", "warning_iphone", "warning_android"].map((name) => html("p", {}, label(name))),
    html("button", { type: "button", class: "primary", onclick: () => location.assign(address) }, label("warning_go")));
}
