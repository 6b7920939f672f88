package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.host.ModalModel;
import dev.tweenery.host.Reveal;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Edge;
import java.awt.AlphaComposite;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.awt.event.ComponentListener;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.Objects;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.accessibility.AccessibleStateSet;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JPanel;
import javax.swing.JRootPane;
import javax.swing.KeyStroke;
import javax.swing.LayoutFocusTraversalPolicy;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;

/** The scrim of a sheet or a dialog, which fills a window's layered pane and holds the content. */
final class ModalLayer extends JPanel {
    final ModalModel model;
    final ModalFocus focus;

    private final Component owner;
    private final JComponent content;
    private final JPanel surface = new Surface();
    private final JComponent holder;
    private final @Nullable MotionPanel fading;
    private final ComponentListener onResize = new ComponentAdapter() {
        @Override
        public void componentResized(ComponentEvent event) {
            fill(event.getComponent());
        }
    };
    private @Nullable JRootPane root;
    private @Nullable LookAndFeel theme = UIManager.getLookAndFeel();
    private float scrim;

    ModalLayer(Component owner, JComponent content, @Nullable Edge edge, @Nullable JButton button, Motion motion) {
        super(null);
        this.owner = owner;
        this.content = content;
        model = new ModalModel(new View(), edge, false, motion);
        focus = new ModalFocus(this, button);
        fading = edge == null ? new MotionPanel(surface) : null;
        holder = fading == null ? surface : fading;
        add(holder);
        setOpaque(false);
        setFocusCycleRoot(true);
        setFocusTraversalPolicy(new LayoutFocusTraversalPolicy());
        if (edge != null) {
            SwingDrag.attach(this, model.drag());
        }
        MouseAdapter mouse = new Mouse();
        addMouseListener(mouse);
        addMouseMotionListener(mouse);
        addMouseWheelListener(mouse);
        addHierarchyListener(event -> SwingAnimator.onEventThread(focus::refresh));
    }

    @Override
    public boolean contains(int x, int y) {
        return super.contains(x, y) && model.takesPointer(x, y);
    }

    /** Tells screen readers what a modal {@code JDialog} would. */
    @Override
    public AccessibleContext getAccessibleContext() {
        if (accessibleContext == null) {
            accessibleContext = new AccessibleJPanel() {
                @Override
                public AccessibleRole getAccessibleRole() {
                    return AccessibleRole.DIALOG;
                }

                @Override
                public @Nullable String getAccessibleName() {
                    AccessibleContext inside = content.getAccessibleContext();
                    return inside == null ? null : inside.getAccessibleName();
                }

                @Override
                public int getAccessibleChildrenCount() {
                    return focus.openLayerAbove() == null ? super.getAccessibleChildrenCount() : 0;
                }

                @Override
                public AccessibleStateSet getAccessibleStateSet() {
                    AccessibleStateSet states = super.getAccessibleStateSet();
                    if (model.isOpen()) {
                        states.add(AccessibleState.MODAL);
                    }
                    return states;
                }
            };
        }
        return accessibleContext;
    }

    @Override
    public void doLayout() {
        Dimension preferred = surface.getPreferredSize();
        model.layOut(getWidth(), getHeight(), preferred.width, preferred.height);
        place();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        Graphics2D own = (Graphics2D) graphics.create();
        own.setComposite(AlphaComposite.SrcOver.derive(scrim));
        own.setColor(Color.BLACK);
        own.fillRect(0, 0, getWidth(), getHeight());
        own.dispose();
    }

    /** A key gets here once the content has passed it up. It goes no further, to the window's menus and mnemonics. */
    @Override
    protected boolean processKeyBinding(KeyStroke stroke, KeyEvent event, int condition, boolean pressed) {
        return model.isOpen() && condition != WHEN_IN_FOCUSED_WINDOW && focus.takeKey(stroke, event);
    }

    private void fill(Component pane) {
        setBounds(0, 0, pane.getWidth(), pane.getHeight());
        invalidate();
        validate();
    }

    private void place() {
        holder.setBounds(
                (int) Math.round(model.x()), (int) Math.round(model.y()), (int) model.width(), (int) model.height());
        if (fading != null) {
            fading.setOpacity(model.opacity());
            fading.setScale(model.scale());
        }
    }

    /** Gives the content the theme's background, and keeps the mouse from it while it leaves. */
    private final class Surface extends JPanel {
        Surface() {
            super(new BorderLayout());
        }

        @Override
        public boolean contains(int x, int y) {
            return model.isOpen() && super.contains(x, y);
        }
    }

    private final class Mouse extends MouseAdapter {
        @Override
        public void mousePressed(MouseEvent event) {
            if (event.getButton() == MouseEvent.BUTTON1) {
                model.pressed(event.getX(), event.getY());
            }
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            model.released(event.getX(), event.getY());
        }
    }

    private final class View implements Reveal.View {
        @Override
        public Animator animator() {
            return SwingAnimator.of(ModalLayer.this);
        }

        @Override
        public boolean isSeen() {
            return isShowing();
        }

        @Override
        public void add() {
            JRootPane pane = SwingUtilities.getRootPane(owner);
            if (pane == null) {
                throw new IllegalStateException("the owner, a "
                        + owner.getClass().getName() + ", is in no Swing window; add it to one before open()");
            }
            root = pane;
            focus.remember(pane);
            surface.add(content);
            // While it was in no window, a change of theme passed it by.
            if (!Objects.equals(theme, UIManager.getLookAndFeel())) {
                SwingUtilities.updateComponentTreeUI(ModalLayer.this);
            }
            pane.getLayeredPane().add(ModalLayer.this, JLayeredPane.MODAL_LAYER, 0);
            pane.getLayeredPane().addComponentListener(onResize);
            fill(pane.getLayeredPane());
        }

        @Override
        public void setOpen(boolean open) {
            if (open && root != null) {
                root.getLayeredPane().moveToFront(ModalLayer.this);
                focus.hold(root);
            } else {
                focus.release();
            }
            if (root != null) {
                Backdrop.update(root);
            }
        }

        @Override
        public void show(double progress) {
            scrim = (float) (progress * ModalModel.SCRIM_OPACITY);
            place();
            repaint();
        }

        @Override
        public void remove() {
            theme = UIManager.getLookAndFeel();
            if (root != null) {
                JRootPane left = root;
                JLayeredPane pane = left.getLayeredPane();
                root = null;
                pane.removeComponentListener(onResize);
                pane.remove(ModalLayer.this);
                Backdrop.update(left);
                pane.repaint();
            }
        }
    }
}
