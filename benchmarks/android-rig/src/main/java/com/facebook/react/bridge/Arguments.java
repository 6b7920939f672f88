package com.facebook.react.bridge;

/** Replaces React Native's class, whose containers live in native code. */
public final class Arguments {
    private Arguments() {}

    /** An empty map. */
    public static WritableMap createMap() {
        return new JavaOnlyMap();
    }

    /** An empty list. */
    public static WritableArray createArray() {
        return new JavaOnlyArray();
    }
}
