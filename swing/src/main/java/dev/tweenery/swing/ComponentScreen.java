package dev.tweenery.swing;

import dev.tweenery.host.OperatingSystem;
import java.awt.Component;
import java.awt.DisplayMode;
import java.awt.GraphicsConfiguration;
import org.jspecify.annotations.Nullable;

/** Whichever screen a component is on at the moment. */
final class ComponentScreen implements Screen {
    private final OperatingSystem system;
    private final Component component;
    private @Nullable GraphicsConfiguration configuration;
    private int refreshRate = DisplayMode.REFRESH_RATE_UNKNOWN;

    ComponentScreen(Component component, OperatingSystem system) {
        this.system = system;
        this.component = component;
    }

    @Override
    public int refreshRate() {
        // Asking for the display mode is a round trip to the window system, too slow for every frame.
        GraphicsConfiguration current = component.getGraphicsConfiguration();
        if (current != null && current != configuration) {
            configuration = current;
            DisplayMode mode = current.getDevice().getDisplayMode();
            refreshRate = mode == null ? DisplayMode.REFRESH_RATE_UNKNOWN : mode.getRefreshRate();
        }
        return refreshRate;
    }

    /**
     * X11 holds drawing back until the next input event, so without this, motion stutters while the mouse is still. macOS
     * shows what is drawn unasked, and there the call would make each frame wait for AppKit's main thread.
     */
    @Override
    public void sync() {
        if (system != OperatingSystem.MACOS && component.isShowing()) {
            component.getToolkit().sync();
        }
    }
}
