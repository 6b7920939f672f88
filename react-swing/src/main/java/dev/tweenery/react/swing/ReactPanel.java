package dev.tweenery.react.swing;

import dev.tweenery.react.EventChannel;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.view.View;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.GraphicsConfiguration;
import java.awt.Point;
import java.awt.RenderingHints;
import java.awt.Window;
import java.awt.geom.AffineTransform;
import java.awt.im.InputMethodRequests;
import java.awt.image.BufferedImage;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * A Swing component that shows a React Native component, on its window's animator. Use it on the event thread.
 *
 * <p>The script starts when the panel is in a window and has a size, which is what {@code Dimensions} reports. It keeps
 * its state when the panel moves, sleeps while the panel is in no window, and ends when the panel is collected or its
 * window is disposed of. The panel is clear unless it is made opaque, and prefers 400 by 400.
 */
public final class ReactPanel extends JComponent implements Accessible {
    private final ScriptSource source;
    private final Consumer<RootBuilder> settings;
    private final Slots slots = new Slots(this, this::isOnTop, this::repaintAll);
    private final InputMethods inputMethods = new InputMethods(this, this::root);
    private final EventChannel channel = new EventChannel();
    private final AccessibleOutline outline = new AccessibleOutline(this, this::root);
    private final KeyInput keys = new KeyInput(this, outline::changed);
    private @Nullable Map<String, ?> props;
    private @Nullable Running running;

    private record Running(ReactRoot root, Java2dLayer layer, MouseInput mouse) {}

    /** A panel with no props, which reports errors on standard error. */
    public ReactPanel(ScriptSource source) {
        this(source, root -> {});
    }

    /**
     * A panel with settings of your own.
     *
     * @param settings adds props, events, components and handlers, each time that the script starts
     */
    public ReactPanel(ScriptSource source, Consumer<RootBuilder> settings) {
        this.source = Objects.requireNonNull(source, "source");
        this.settings = Objects.requireNonNull(settings, "settings");
        addMouseMotionListener(new TextCursor(this::root));
        addPropertyChangeListener("graphicsConfiguration", event -> fit());
    }

    /** Renders the component with these props in place of the last, now or when it starts. */
    public void setProps(Map<String, ?> props) {
        Objects.requireNonNull(props, "props");
        if (running != null) {
            running.root.setProps(props);
        }
        this.props = new LinkedHashMap<>(props);
    }

    /**
     * Sends an event to the script's {@code useHostEvent} listeners, now or when it starts.
     *
     * @return false if it was refused, because {@link EventChannel#CAPACITY} events are waiting
     */
    public boolean send(String name, @Nullable Object payload) {
        return running == null ? channel.send(name, payload) : running.root.send(name, payload);
    }

    /** The running component, for reloading it or reading its views. The panel closes it. */
    public Optional<ReactRoot> root() {
        return Optional.ofNullable(running).map(Running::root);
    }

    /**
     * Ends the script and frees its memory and its components now, without waiting for the panel to be collected. The
     * script starts afresh if the panel is put into a window again.
     */
    public void dispose() {
        if (running != null) {
            Running gone = running;
            running = null;
            gone.mouse.detach();
            keys.detach();
            slots.clear();
            gone.root.close();
        }
    }

    /** Gives the component the keyboard, now or when it starts. */
    @Override
    public boolean requestFocusInWindow() {
        keys.asked();
        return super.requestFocusInWindow();
    }

    /** Gives the component the keyboard, now or when it starts. */
    @Override
    public void requestFocus() {
        keys.asked();
        super.requestFocus();
    }

    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessiblePanel();
        }
        return accessibleContext;
    }

    @Override
    public InputMethodRequests getInputMethodRequests() {
        return inputMethods;
    }

    @Override
    public Dimension getPreferredSize() {
        return isPreferredSizeSet() ? super.getPreferredSize() : new Dimension(400, 400);
    }

    @Override
    public void addNotify() {
        super.addNotify();
        fit();
    }

    @Override
    public void removeNotify() {
        super.removeNotify();
        Window window = SwingUtilities.getWindowAncestor(this);
        // Only the end of the event tells a window that is disposed of from a panel that moves.
        EventQueue.invokeLater(() -> {
            if (window != null && !isDisplayable() && window.equals(SwingUtilities.getWindowAncestor(this))) {
                dispose();
            }
        });
    }

    @Override
    public void setBounds(int x, int y, int width, int height) {
        super.setBounds(x, y, width, height);
        fit();
    }

    @Override
    public boolean isOptimizedDrawingEnabled() {
        return false;
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Color color = getBackground();
        int background = !isOpaque() ? 0 : color == null ? 0xffffffff : color.getRGB() | 0xff000000;
        if (running == null || getWidth() <= 0 || getHeight() <= 0) {
            graphics.setColor(new Color(background, true));
            graphics.fillRect(0, 0, getWidth(), getHeight());
            return;
        }
        Graphics2D screen = (Graphics2D) graphics.create();
        try {
            AffineTransform transform = screen.getTransform();
            double ratio = pixelRatio();
            int width = (int) Math.ceil(getWidth() * ratio);
            int height = (int) Math.ceil(getHeight() * ratio);
            BufferedImage picture = running.layer.picture(running.root.view(), width, height, ratio, background);
            if (transform.getScaleX() == ratio && transform.getScaleY() == ratio) {
                // At a scale such as 150% a component can begin within a pixel, which would blur all of it.
                screen.setTransform(AffineTransform.getTranslateInstance(
                        Math.ceil(transform.getTranslateX() - 0.5), Math.ceil(transform.getTranslateY() - 0.5)));
            } else {
                screen.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
                screen.scale(1 / ratio, 1 / ratio);
            }
            screen.drawImage(picture, 0, 0, null);
        } finally {
            screen.dispose();
        }
    }

    /** The children have been painted with the views. */
    @Override
    protected void paintChildren(Graphics graphics) {}

    /** Waits for the end of the event, so that the script never sees a size that a window only passes through. */
    private void fit() {
        EventQueue.invokeLater(() -> {
            if (!isDisplayable()) {
                return;
            }
            if (running != null) {
                running.root.resize(Math.max(0, getWidth()), Math.max(0, getHeight()), pixelRatio());
            } else if (getWidth() > 0 && getHeight() > 0) {
                start();
            }
        });
    }

    private void start() {
        RootBuilder builder = ReactRoot.builder(SwingAnimator.of(this), source);
        settings.accept(builder);
        builder.channel(channel);
        if (props != null) {
            builder.props(props);
        }
        Java2dLayer layer = new Java2dLayer(this::changed, new SystemClipboard());
        ReactRoot root = builder.size(getWidth(), getHeight(), pixelRatio()).start(layer);
        running = new Running(root, layer, new MouseInput(this, root));
        keys.attach(root);
    }

    private void changed() {
        if (running != null) {
            slots.update(running.root.view());
            inputMethods.update();
            outline.changed();
            repaint();
        }
    }

    private void repaintAll() {
        if (running != null) {
            running.layer.invalidate();
            repaint();
        }
    }

    private boolean isOnTop(View view, Point point) {
        return running != null && view.equals(running.root.viewAt(point.x, point.y));
    }

    private double pixelRatio() {
        GraphicsConfiguration screen = getGraphicsConfiguration();
        return screen == null ? 1 : screen.getDefaultTransform().getScaleX();
    }

    /** Its children are the views that mean something to a screen reader. */
    private final class AccessiblePanel extends AccessibleJComponent {
        @Override
        public AccessibleRole getAccessibleRole() {
            return AccessibleRole.PANEL;
        }

        @Override
        public int getAccessibleChildrenCount() {
            return outline.top().size();
        }

        @Override
        public @Nullable Accessible getAccessibleChild(int index) {
            return AccessibleOutline.child(outline.top(), index);
        }

        @Override
        public @Nullable Accessible getAccessibleAt(Point point) {
            return AccessibleOutline.childAt(outline.top(), point);
        }
    }
}
