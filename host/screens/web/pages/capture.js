// Runs on the audio thread, and hands the microphone over in packets of 20 ms.

registerProcessor("capture", class extends AudioWorkletProcessor {
  constructor() {
    super();
    this.packet = new Int16Array(Math.round(sampleRate / 50));
    this.filled = 0;
  }

  process([[samples = []]]) {
    for (const sample of samples) {
      this.packet[this.filled++] = Math.max(-1, Math.min(1, sample)) * 32767;
      if (this.filled === this.packet.length) {
        this.port.postMessage(this.packet.slice().buffer);
        this.filled = 0;
      }
    }
    return true;
  }
});
