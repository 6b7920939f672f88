package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.host.Reveal;
import dev.tweenery.motion.Motion;
import java.awt.AlphaComposite;
import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Rectangle;
import java.awt.Window;
import java.awt.geom.AffineTransform;
import java.awt.image.BufferedImage;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLayeredPane;
import javax.swing.JPopupMenu;
import javax.swing.JRootPane;
import javax.swing.JWindow;
import javax.swing.SwingUtilities;
import javax.swing.event.PopupMenuEvent;
import javax.swing.event.PopupMenuListener;
import org.jspecify.annotations.Nullable;

/**
 * Fades one popup menu in and out. Swing owns the menu's panel or window and reuses it, so the menu itself opens and
 * closes at once. Inside a window, a picture of what it covers fades from over it; afterwards a picture of it fades out.
 */
final class MenuFade implements Reveal.View, PopupMenuListener, PropertyChangeListener, Subscription {
    private static final String VISIBLE = "visible";

    private final JPopupMenu menu;
    private final Reveal reveal;
    private Component anchor;
    private @Nullable Picture picture;
    private @Nullable JWindow pictureWindow;
    private @Nullable WindowOpacity opacity;

    MenuFade(JPopupMenu menu, Motion motion) {
        this.menu = menu;
        anchor = menu;
        reveal = new Reveal(this, motion);
        menu.addPopupMenuListener(this);
        menu.addPropertyChangeListener(VISIBLE, this);
    }

    @Override
    public void close() {
        menu.removePopupMenuListener(this);
        menu.removePropertyChangeListener(VISIBLE, this);
        reveal.closeAtOnce();
    }

    @Override
    public void propertyChange(PropertyChangeEvent event) {
        if (Boolean.TRUE.equals(event.getNewValue())) {
            JRootPane root = menu.getInvoker() == null ? null : SwingUtilities.getRootPane(menu.getInvoker());
            anchor = root == null ? menu : root;
            reveal.setOpen(true);
        }
    }

    @Override
    public void popupMenuWillBecomeVisible(PopupMenuEvent event) {}

    @Override
    public void popupMenuWillBecomeInvisible(PopupMenuEvent event) {
        reveal.setOpen(false);
    }

    @Override
    public void popupMenuCanceled(PopupMenuEvent event) {}

    @Override
    public Animator animator() {
        return SwingAnimator.of(anchor);
    }

    @Override
    public boolean isSeen() {
        return anchor.isShowing() && (picture != null || opacity != null);
    }

    @Override
    public void add() {}

    @Override
    public void setOpen(boolean open) {
        clear();
        Component panel = menu;
        while (panel.getParent() != null && !(panel.getParent() instanceof JLayeredPane)) {
            panel = panel.getParent();
        }
        if (!menu.isShowing() || !(panel.getParent() instanceof JLayeredPane pane)) {
            return;
        }
        if (JLayeredPane.POPUP_LAYER.equals(pane.getLayer(panel))) {
            coverInWindow(pane, panel, open);
        } else if (SwingUtilities.getRoot(menu) instanceof JWindow window) {
            fadeWindow(window, open);
        }
        show(reveal.progress());
    }

    @Override
    public void show(double progress) {
        if (reveal.isOpen() && progress == 1) {
            clear();
        } else if (opacity != null) {
            opacity.show(progress);
        } else if (picture != null) {
            picture.setOpacity(reveal.isOpen() ? 1 - progress : progress);
        }
    }

    @Override
    public void remove() {
        clear();
        anchor = menu;
    }

    private void coverInWindow(JLayeredPane pane, Component panel, boolean open) {
        if (panel.isLightweight()) {
            List<Component> parts = new ArrayList<>();
            for (int i = pane.getComponentCount() - 1; i > pane.getIndexOf(panel); i--) {
                parts.add(pane.getComponent(i));
            }
            picture = new Picture(pane, panel.getBounds(), open ? parts : List.of(panel));
            pane.add(picture, JLayeredPane.POPUP_LAYER, 0);
        }
    }

    private void fadeWindow(JWindow window, boolean open) {
        JWindow fading = window;
        if (!open) {
            JRootPane root = window.getRootPane();
            fading = new JWindow(SwingUtilities.getWindowAncestor(anchor));
            fading.setType(Window.Type.POPUP);
            fading.setFocusableWindowState(false);
            fading.setContentPane(new Picture(root, root.getBounds(), List.of(root)));
            fading.setBounds(window.getBounds());
            pictureWindow = fading;
        }
        opacity = new WindowOpacity(fading);
        if (!opacity.show(reveal.progress())) {
            clear();
        } else if (!open) {
            fading.setVisible(true);
        }
    }

    private void clear() {
        if (pictureWindow != null) {
            pictureWindow.dispose();
        } else if (opacity != null) {
            opacity.show(1);
        }
        Container pane = picture == null ? null : picture.getParent();
        if (picture != null && pane != null) {
            pane.repaint(picture.getX(), picture.getY(), picture.getWidth(), picture.getHeight());
            pane.remove(picture);
        }
        pictureWindow = null;
        opacity = null;
        picture = null;
    }

    /** How some siblings looked within a rectangle. The mouse passes through it. */
    private static final class Picture extends PaintOnly {
        private final BufferedImage image;
        private float opacity = 1;

        Picture(Component screen, Rectangle bounds, List<Component> parts) {
            setBounds(bounds);
            AffineTransform scale = screen.getGraphicsConfiguration().getDefaultTransform();
            image = new BufferedImage(
                    Math.max(1, (int) Math.ceil(bounds.width * scale.getScaleX())),
                    Math.max(1, (int) Math.ceil(bounds.height * scale.getScaleY())),
                    BufferedImage.TYPE_INT_ARGB_PRE);
            Graphics2D graphics = image.createGraphics();
            graphics.transform(scale);
            graphics.clipRect(0, 0, bounds.width, bounds.height);
            for (Component part : parts) {
                if (part.isVisible()) {
                    Graphics own = graphics.create(
                            part.getX() - bounds.x, part.getY() - bounds.y, part.getWidth(), part.getHeight());
                    part.paint(own);
                    own.dispose();
                }
            }
            graphics.dispose();
        }

        void setOpacity(double share) {
            opacity = (float) share;
            repaint();
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            Graphics2D own = (Graphics2D) graphics.create();
            own.setComposite(AlphaComposite.SrcOver.derive(opacity));
            own.drawImage(image, 0, 0, getWidth(), getHeight(), null);
            own.dispose();
        }
    }
}
