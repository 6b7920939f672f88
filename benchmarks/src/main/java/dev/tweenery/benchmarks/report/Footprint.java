package dev.tweenery.benchmarks.report;

/** The heap that each run of one motion holds while it lasts, and that is still held once a burst of them is over. */
public record Footprint(String motion, double retainedBytes, double bytesAfterBurst) {}
