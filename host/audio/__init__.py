"""Sound in and out: samples, files, devices, sources, the mixer and device faults."""
