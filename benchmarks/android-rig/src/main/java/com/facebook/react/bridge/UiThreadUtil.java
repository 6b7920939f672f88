package com.facebook.react.bridge;

/** Replaces React Native's class, which needs a looper. Any thread counts as the UI thread. */
public final class UiThreadUtil {
    private UiThreadUtil() {}

    /** Always true. */
    public static boolean isOnUiThread() {
        return true;
    }

    /** Always passes. */
    public static void assertOnUiThread() {}
}
