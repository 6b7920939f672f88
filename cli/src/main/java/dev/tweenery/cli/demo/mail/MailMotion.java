package dev.tweenery.cli.demo.mail;

import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.Interaction;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SharedElement;
import dev.tweenery.swing.SmoothScroll;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.swing.SwingCollapse;
import dev.tweenery.swing.SwingLayoutTransition;
import dev.tweenery.swing.SwingModal;
import dev.tweenery.swing.SwingPresence;
import dev.tweenery.swing.SwingProperties;
import dev.tweenery.swing.SwingReorder;
import dev.tweenery.swing.SwingRows;
import dev.tweenery.swing.SwingTabTransition;
import dev.tweenery.swing.SwingThemeFade;
import dev.tweenery.swing.SwingWindows;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Modal;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.time.Duration;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;
import javax.swing.tree.TreePath;
import org.jspecify.annotations.Nullable;

/** All of the mail client's animation. */
final class MailMotion extends Changes {
    private static final Motion SPRING = Motion.spring(Duration.ofMillis(380), 0.1);
    private static final Effect TOAST = Effect.COLLAPSE.and(Effect.FADE);

    private final MailClient client;
    private final SwingPresence toasts;
    private final Modal drawer;
    private final Modal question;

    private MailMotion(MailClient client) {
        this.client = client;
        toasts = new SwingPresence(client.toasts);
        drawer = SwingModal.sheet(client.root, client.drawer, Edge.LEFT);
        question = SwingModal.dialog(client.root, client.question, client.discard);

        SwingRows.install(client.inbox.table, row -> client.inbox.mails.get(row).id());
        SwingRows.install(client.contacts.list, contact -> contact);
        SwingRows.install(client.folders.tree, TreePath::getLastPathComponent);
        SwingTabTransition.install(client.tabs);
        SwingLayoutTransition.install(client.tasks.column);
        SwingReorder.install(client.tasks.column, client.tasks::moved);
        SwingWindows.install(client.menu);
        for (JPanel row : client.tasks.rows) {
            Interaction.of(row).background().hover("controlHighlight").press("controlShadow");
        }

        // The drawer pushes the page aside, and the page shrinks by how far it has been pushed.
        MotionPanel page = MotionPanel.wrap(client.page);
        drawer.progress().times(32).bind(page, SwingProperties.TRANSLATE_X);
        SwingAnimator.of(page)
                .node(page, SwingProperties.TRANSLATE_X)
                .times(-0.002)
                .plus(1)
                .bind(page, SwingProperties.SCALE);
    }

    static void install(MailClient client) {
        client.changes = new MailMotion(client);
        client.root.addHierarchyListener(new Scrolling(client.root));
    }

    @Override
    void toggle(JComponent part) {
        SwingCollapse.toggle(part);
    }

    @Override
    void addToast(JPanel column, JComponent toast) {
        toasts.enter(toast, TOAST, SPRING);
    }

    @Override
    void removeToast(JPanel column, JComponent toast) {
        toasts.exit(toast, TOAST, SPRING);
    }

    @Override
    void move(JComponent part, JPanel to) {
        SharedElement.move(part, to, SPRING);
    }

    @Override
    void open(JComponent overlay, JComponent owner) {
        modal(overlay).open();
    }

    @Override
    void close(JComponent overlay) {
        modal(overlay).close();
    }

    @Override
    void show(JDialog window) {
        SwingWindows.install(window);
        window.setVisible(true);
    }

    @Override
    void dispose(Window window) {
        SwingWindows.dispose(window);
    }

    @Override
    void changeTheme(Runnable change) {
        SwingThemeFade.run(change::run);
    }

    private Modal modal(JComponent overlay) {
        return overlay.equals(client.drawer) ? drawer : question;
    }

    /** The client is a guest in the gallery's window, so it smooths that window only while it is showing there. */
    private static final class Scrolling implements HierarchyListener {
        private final JComponent root;
        private @Nullable Subscription smoothing;

        Scrolling(JComponent root) {
            this.root = root;
        }

        @Override
        public void hierarchyChanged(HierarchyEvent event) {
            Window window = root.isShowing() ? SwingUtilities.getWindowAncestor(root) : null;
            if (window != null && smoothing == null) {
                smoothing = SmoothScroll.install(window);
            } else if (window == null && smoothing != null) {
                smoothing.close();
                smoothing = null;
            }
        }
    }
}
