package dev.tweenery.cli.demo.mail;

import java.awt.Window;
import javax.swing.JComponent;
import javax.swing.JDialog;
import javax.swing.JPanel;
import javax.swing.SwingUtilities;

/** The changes that Swing makes at once and cannot be asked to delay. The client makes them here, in plain Swing. */
class Changes {
    void toggle(JComponent part) {
        part.setVisible(!part.isVisible());
    }

    void addToast(JPanel column, JComponent toast) {
        column.add(toast);
        column.revalidate();
    }

    void removeToast(JPanel column, JComponent toast) {
        column.remove(toast);
        column.revalidate();
    }

    void move(JComponent part, JPanel to) {
        to.add(part);
        to.revalidate();
        to.repaint();
    }

    /** Shows the drawer or the question over the client. */
    void open(JComponent overlay, JComponent owner) {
        JDialog dialog = new JDialog(SwingUtilities.getWindowAncestor(owner));
        dialog.add(overlay);
        dialog.pack();
        dialog.setLocationRelativeTo(owner);
        dialog.setVisible(true);
    }

    void close(JComponent overlay) {
        dispose(SwingUtilities.getWindowAncestor(overlay));
    }

    void show(JDialog window) {
        window.setVisible(true);
    }

    void dispose(Window window) {
        window.dispose();
    }

    void changeTheme(Runnable change) {
        change.run();
    }
}
