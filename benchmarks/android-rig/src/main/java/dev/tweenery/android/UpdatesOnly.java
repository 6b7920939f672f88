package dev.tweenery.android;

import android.view.View;
import com.facebook.react.bridge.ReadableArray;
import com.facebook.react.bridge.ReadableMap;
import com.facebook.react.bridge.UIManager;
import com.facebook.react.bridge.UIManagerListener;
import com.facebook.react.bridge.WritableMap;
import com.facebook.react.uimanager.events.EventDispatcher;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A UI manager that passes on updates of views, and does nothing else. */
@SuppressWarnings("deprecation") // The interface demands its deprecated methods too.
record UpdatesOnly(AndroidHost.Views views) implements UIManager {
    @Override
    public void synchronouslyUpdateViewOnUIThread(int tag, ReadableMap props) {
        views.update(tag, props);
    }

    @Override
    public String resolveCustomDirectEventName(String name) {
        return name;
    }

    @Override
    public @Nullable EventDispatcher getEventDispatcher() {
        return null;
    }

    @Override
    public @Nullable View resolveView(int tag) {
        return null;
    }

    @Override
    public Map<String, Long> getPerformanceCounters() {
        return Map.of();
    }

    @Override
    public <T extends View> int addRootView(T view, @Nullable WritableMap props) {
        return 0;
    }

    @Override
    public <T extends View> int startSurface(T view, String name, @Nullable WritableMap props, int width, int height) {
        return 0;
    }

    @Override
    public void stopSurface(int surface) {}

    @Override
    public void updateRootLayoutSpecs(int tag, int width, int height, int x, int y) {}

    @Override
    public void dispatchCommand(int tag, int command, @Nullable ReadableArray arguments) {}

    @Override
    public void dispatchCommand(int tag, String command, @Nullable ReadableArray arguments) {}

    @Override
    public void sendAccessibilityEvent(int tag, int type) {}

    @Override
    public void addUIManagerEventListener(UIManagerListener listener) {}

    @Override
    public void removeUIManagerEventListener(UIManagerListener listener) {}

    @Override
    public void receiveEvent(int tag, String name, @Nullable WritableMap event) {}

    @Override
    public void receiveEvent(int surface, int tag, String name, @Nullable WritableMap event) {}

    @Override
    public void initialize() {}

    @Override
    public void invalidate() {}

    @Override
    public void markActiveTouchForTag(int surface, int tag) {}

    @Override
    public void sweepActiveTouchForTag(int surface, int tag) {}

    @Override
    public void profileNextBatch() {}
}
