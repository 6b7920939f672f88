package dev.tweenery.android;

import com.facebook.react.animated.NativeAnimatedNodesManager;
import com.facebook.react.bridge.ReactApplicationContext;
import com.facebook.react.bridge.ReadableMap;
import com.facebook.react.bridge.UIManager;
import java.util.function.BiConsumer;

/** The least that the nodes manager accepts as an application. */
public final class AndroidHost extends ReactApplicationContext {
    private final UIManager uiManager;
    private final BiConsumer<String, Object> events;

    /** Receives what the driver writes. */
    @FunctionalInterface
    public interface Views {
        /** Takes a view's props. The driver uses the map again in the next frame. */
        void update(int tag, ReadableMap props);
    }

    private AndroidHost(Views views, BiConsumer<String, Object> events) {
        uiManager = new UpdatesOnly(views);
        this.events = events;
    }

    /**
     * A new nodes manager. Call its methods in the script's order, and {@code runUpdates} for each frame.
     *
     * @param events takes the name and the payload of each event that would go to the script
     */
    public static NativeAnimatedNodesManager manager(Views views, BiConsumer<String, Object> events) {
        return new NativeAnimatedNodesManager(new AndroidHost(views, events));
    }

    @Override
    public UIManager getFabricUIManager() {
        return uiManager;
    }

    @Override
    public void emitDeviceEvent(String name, Object payload) {
        events.accept(name, payload);
    }
}
