package dev.tweenery.examples.film;

import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.KeyboardFocusManager;
import java.awt.Point;
import java.awt.Window;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.AbstractButton;
import javax.swing.JFrame;
import javax.swing.JLabel;
import javax.swing.LookAndFeel;
import javax.swing.SwingUtilities;
import javax.swing.UIManager;
import javax.swing.UnsupportedLookAndFeelException;
import javax.swing.text.JTextComponent;

/** The window that a Swing program's {@code main} opens. */
public final class SwingScreen implements Screen {
    private final LookAndFeel theme = UIManager.getLookAndFeel();
    private final JFrame window;
    private ManualFrameSource frames;
    private JTextComponent field;

    public SwingScreen(Consumer<String[]> main) {
        assumeFalse(GraphicsEnvironment.isHeadless(), "needs an X display; use xvfb-run");
        List<Window> others = List.of(Window.getWindows());
        // Queued straight behind the program's own task, so that no real frame comes between them.
        window = get(() -> {
                    main.accept(new String[0]);
                    return CompletableFuture.supplyAsync(() -> takeOver(others), EventQueue::invokeLater);
                })
                .join();
    }

    private JFrame takeOver(List<Window> others) {
        JFrame opened = (JFrame) Stream.of(Window.getWindows())
                .filter(each -> each instanceof JFrame && !others.contains(each))
                .findFirst()
                .orElseThrow();
        frames = new ManualFrameSource();
        SwingAnimator.drive(opened, frames);
        return opened;
    }

    @Override
    public void stepTo(long millis) {
        run(() -> frames.stepTo(TimeUnit.MILLISECONDS.toNanos(millis)));
    }

    @Override
    public void mouse(Mouse action, int x, int y, long millis) {
        run(() -> {
            Point at = SwingUtilities.convertPoint(window.getRootPane(), x, y, window);
            int held = InputEvent.BUTTON1_DOWN_MASK;
            switch (action) {
                case MOVE -> send(MouseEvent.MOUSE_MOVED, at, millis, 0, MouseEvent.NOBUTTON);
                case DRAG -> send(MouseEvent.MOUSE_DRAGGED, at, millis, held, MouseEvent.NOBUTTON);
                case PRESS -> {
                    send(MouseEvent.MOUSE_PRESSED, at, millis, held, MouseEvent.BUTTON1);
                    if (window.findComponentAt(at) instanceof JTextComponent text) {
                        field = text;
                    }
                }
                case RELEASE -> {
                    send(MouseEvent.MOUSE_RELEASED, at, millis, 0, MouseEvent.BUTTON1);
                    send(MouseEvent.MOUSE_CLICKED, at, millis, 0, MouseEvent.BUTTON1);
                }
            }
        });
    }

    private void send(int id, Point at, long millis, int modifiers, int button) {
        window.dispatchEvent(new MouseEvent(window, id, millis, modifiers, at.x, at.y, 1, false, button));
    }

    /** Goes to the field that was clicked last, since a display with no window manager may give no focus. */
    @Override
    public void type(char letter) {
        run(() -> KeyboardFocusManager.getCurrentKeyboardFocusManager()
                .redispatchEvent(field, new KeyEvent(field, KeyEvent.KEY_TYPED, 0, 0, KeyEvent.VK_UNDEFINED, letter)));
    }

    @Override
    public List<Caption> captions() {
        List<Caption> found = new ArrayList<>();
        run(() -> collect(window, found));
        return found;
    }

    private void collect(Component part, List<Caption> found) {
        if (!part.isVisible()) {
            return;
        }
        String text = part instanceof JLabel label
                ? label.getText()
                : part instanceof AbstractButton button ? button.getText() : null;
        if (text != null) {
            Point at =
                    SwingUtilities.convertPoint(part, part.getWidth() / 2, part.getHeight() / 2, window.getRootPane());
            found.add(new Caption(text, at.x, at.y));
        }
        if (part instanceof Container parent) {
            Stream.of(parent.getComponents()).forEach(child -> collect(child, found));
        }
    }

    @Override
    public BufferedImage paint() {
        return get(() -> {
            Component root = window.getRootPane();
            BufferedImage image = new BufferedImage(root.getWidth(), root.getHeight(), BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            root.paint(graphics);
            graphics.dispose();
            return image;
        });
    }

    @Override
    public void close() {
        run(() -> {
            window.dispose();
            try {
                UIManager.setLookAndFeel(theme);
            } catch (UnsupportedLookAndFeelException e) {
                throw new AssertionError(e);
            }
        });
    }

    private static void run(Runnable work) {
        CompletableFuture.runAsync(work, EventQueue::invokeLater).join();
    }

    private static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, EventQueue::invokeLater).join();
    }
}
