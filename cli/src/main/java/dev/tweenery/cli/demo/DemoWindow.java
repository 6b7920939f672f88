package dev.tweenery.cli.demo;

import dev.tweenery.Animator;
import dev.tweenery.swing.SwingFrameSource;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;

/** The demo in a window, on the display's clock. */
public final class DemoWindow {
    private DemoWindow() {}

    /** Opens the window, and returns when it has been closed. */
    public static void show() {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(() -> open(closed), EventQueue::invokeLater).join();
        closed.join();
    }

    private static void open(CompletableFuture<Void> closed) {
        JFrame window = new JFrame("Tweenery");
        Animator animator = new Animator(new SwingFrameSource(window));
        View view = new View(new Stage(animator));
        animator.scheduler().addPersistentFrameCallback(nanos -> view.repaint());

        window.addWindowStateListener(
                event -> animator.scheduler().setVisible((event.getNewState() & JFrame.ICONIFIED) == 0));
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                animator.close();
                closed.complete(null);
            }
        });
        view.registerKeyboardAction(
                event -> window.dispose(),
                KeyStroke.getKeyStroke(KeyEvent.VK_ESCAPE, 0),
                JComponent.WHEN_IN_FOCUSED_WINDOW);
        window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        window.setContentPane(view);
        window.pack();
        window.setLocationRelativeTo(null);
        window.setVisible(true);
    }

    /** Shows the stage as large as fits, in the middle. */
    private static final class View extends JPanel {
        private final Stage stage;

        View(Stage stage) {
            this.stage = stage;
            setBackground(Stage.BACKGROUND);
            setPreferredSize(new Dimension(Stage.WIDTH, Stage.HEIGHT));
            MouseAdapter mouse = new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    stage.click((event.getX() - left()) / scale(), (event.getY() - top()) / scale());
                }
            };
            addMouseListener(mouse);
        }

        @Override
        protected void paintComponent(Graphics graphics) {
            super.paintComponent(graphics);
            Graphics2D fitted = (Graphics2D) graphics.create();
            fitted.translate(left(), top());
            fitted.scale(scale(), scale());
            stage.paint(fitted);
            fitted.dispose();
        }

        private double scale() {
            return Math.min((double) getWidth() / Stage.WIDTH, (double) getHeight() / Stage.HEIGHT);
        }

        private double left() {
            return Math.floor((getWidth() - scale() * Stage.WIDTH) / 2);
        }

        private double top() {
            return Math.floor((getHeight() - scale() * Stage.HEIGHT) / 2);
        }
    }
}
