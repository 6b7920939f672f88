package com.facebook.common.logging;

/** Stands in for the driver's log, and writes to standard error. */
public final class FLog {
    private FLog() {}

    /** Logs an error. */
    public static void e(String tag, String text) {
        System.err.println(tag + ": " + text);
    }

    /** Logs an error with its cause. */
    public static void e(String tag, String text, Throwable cause) {
        e(tag, text + ": " + cause);
    }

    /** Logs a warning. */
    public static void w(String tag, String text) {
        e(tag, text);
    }
}
