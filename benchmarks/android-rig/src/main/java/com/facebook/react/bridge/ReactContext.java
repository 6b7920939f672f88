package com.facebook.react.bridge;

import android.content.Context;

/** Replaces React Native's class, keeping only what the driver calls. */
public abstract class ReactContext extends Context {
    /** For subclasses. */
    protected ReactContext() {}

    /** Whether events can be sent, which they always can. */
    public boolean hasActiveReactInstance() {
        return true;
    }

    /** Where updates of views go. */
    public abstract UIManager getFabricUIManager();

    /** Sends an event to the script. */
    public abstract void emitDeviceEvent(String name, Object payload);
}
