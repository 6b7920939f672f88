package com.facebook.react.bridge;

/** Replaces React Native's class, whose constructor needs a device. */
public abstract class ReactApplicationContext extends ReactContext {
    /** For subclasses. */
    protected ReactApplicationContext() {}
}
