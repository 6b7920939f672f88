package dev.tweenery.react;

/** How serious a line of console output is. */
public enum LogLevel {
    /** From {@code console.log} and its like. */
    INFO,
    /** From {@code console.warn}, or about something that is ignored, such as a style. */
    WARNING,
    /** From {@code console.error}. */
    ERROR
}
