package dev.tweenery.swing;

import dev.tweenery.host.ThemeFade;
import dev.tweenery.motion.Motion;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Window;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.RootPaneContainer;

/** Cross-fades all of an application's windows from one look to the next. */
public final class SwingThemeFade {
    /**
     * The application's own change of theme.
     *
     * @param <E> what it may throw
     */
    @FunctionalInterface
    public interface Change<E extends Exception> {
        /** Changes the theme and updates the windows. */
        void apply() throws E;
    }

    private SwingThemeFade() {}

    /** Makes a change, with a short cross-fade. */
    public static <E extends Exception> void run(Change<E> change) throws E {
        run(ThemeFade.DEFAULT_MOTION, change);
    }

    /**
     * Makes a change at once, and fades out a picture of each showing window as it was. The mouse and the keys go to the
     * new look from the start. Another call carries on from what is on the screen. If the change throws, no fade starts.
     */
    public static <E extends Exception> void run(Motion motion, Change<E> change) throws E {
        SwingAnimator.checkThread();
        Objects.requireNonNull(change, "change");
        ThemeFade fade = new ThemeFade(motion);
        List<OldLook> pictures = new ArrayList<>();
        for (Window window : Window.getWindows()) {
            if (window.isShowing() && window instanceof RootPaneContainer container) {
                pictures.add(new OldLook(container.getRootPane()));
            }
        }
        change.apply();
        pictures.forEach(picture -> picture.fadeOut(fade));
    }

    private static final class OldLook extends PaintOnly {
        private final JRootPane root;
        private final AreaPicture picture = new AreaPicture();
        private double opacity = 1;

        OldLook(JRootPane root) {
            this.root = root;
            JLayeredPane layers = root.getLayeredPane();
            setSize(layers.getSize());
            picture.take(root, layers, getBounds());
        }

        void fadeOut(ThemeFade fade) {
            JLayeredPane layers = root.getLayeredPane();
            for (Component child : layers.getComponents()) {
                if (child instanceof OldLook earlier) {
                    earlier.leave(); // It is part of this picture.
                }
            }
            if (root.isShowing()) {
                layers.add(this, Integer.valueOf(Integer.MAX_VALUE));
                addHierarchyListener(event -> {
                    if (!root.isShowing()) {
                        EventQueue.invokeLater(this::leave); // AWT is walking the children.
                    }
                });
                fade.start(SwingAnimator.of(root), this::fade, this::leave);
            }
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            picture.paint(graphics, 0, 0, opacity);
        }

        private void fade(double to) {
            opacity = to;
            repaint();
        }

        private void leave() {
            if (getParent() != null) {
                getParent().remove(this);
                root.repaint();
            }
        }
    }
}
