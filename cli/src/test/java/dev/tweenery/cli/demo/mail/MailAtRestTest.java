package dev.tweenery.cli.demo.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.swing.SwingAnimator;
import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Graphics2D;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.swing.AbstractButton;
import javax.swing.JFrame;
import javax.swing.JRootPane;
import javax.swing.LookAndFeel;
import javax.swing.UIManager;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Takes the same tour of the client with and without its animation, and compares the two wherever they rest. */
@Tag("slow")
class MailAtRestTest {
    private record Stop(String name, boolean moves, Consumer<MailClient> change) {}

    private static final List<Stop> TOUR = List.of(
            new Stop("the start", false, client -> {}),
            new Stop("sorting, deleting and expanding", true, client -> {
                client.inbox.table.getRowSorter().toggleSortOrder(0);
                client.folders.tree.expandRow(1);
                click(client.root, "Details");
                for (int i = 0; i < 3; i++) {
                    click(client.root, "Delete");
                }
            }),
            new Stop("filtering and the photo's flight", true, client -> {
                client.search.setText("ma");
                client.reader.photo.doClick(0);
            }),
            new Stop("the flight back, undoing and collapsing", true, client -> {
                client.reader.photo.doClick(0);
                click(client.root, "Undo");
                click(client.root, "Details");
                client.folders.tree.setSelectionRow(2);
                client.folders.delete(undo -> {});
            }),
            new Stop("a task, the drawer and the question", true, client -> {
                client.tabs.setSelectedIndex(1);
                client.root.validate();
                click(client.root, "Approve the spring budget");
                click(client.root, "Accounts");
                click(client.drawer, "Home");
                click(client.root, "Empty");
                click(client.question, "Cancel");
            }),
            new Stop("the contacts and the theme", true, client -> {
                client.tabs.setSelectedIndex(2);
                client.search.setText("");
                click(client.root, "Sort by name");
                click(client.root, "Theme");
            }),
            new Stop("the messages in the new theme", true, client -> client.tabs.setSelectedIndex(0)));

    @ParameterizedTest
    @ValueSource(
            strings = {
                "javax.swing.plaf.metal.MetalLookAndFeel",
                "javax.swing.plaf.nimbus.NimbusLookAndFeel",
                "com.formdev.flatlaf.FlatLightLaf"
            })
    void theScreenHasTheSamePixelsAndAccessibleTreeAsWithoutAnimation(String theme) throws Exception {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        LookAndFeel before = UIManager.getLookAndFeel();
        try {
            List<Rest> plain = tour(theme, false);
            List<Rest> animated = tour(theme, true);
            for (int i = 0; i < TOUR.size(); i++) {
                String stop = TOUR.get(i).name();
                assertThat(animated.get(i).tree).as(stop).containsExactlyElementsOf(plain.get(i).tree);
                assertThat(difference(plain.get(i).single, animated.get(i).single))
                        .as("%s at scale 1", stop)
                        .isEmpty();
                assertThat(difference(plain.get(i).doubled, animated.get(i).doubled))
                        .as("%s at scale 2", stop)
                        .isEmpty();
            }
        } finally {
            UIManager.setLookAndFeel(before);
        }
    }

    private static List<Rest> tour(String theme, boolean animated) throws Exception {
        UIManager.setLookAndFeel(theme);
        Screen screen = CompletableFuture.supplyAsync(() -> new Screen(animated), EventQueue::invokeLater)
                .join();
        List<Rest> rests = new ArrayList<>();
        try {
            for (Stop stop : TOUR) {
                EventQueue.invokeAndWait(() -> stop.change().accept(screen.client));
                int frames = screen.settle();
                if (animated && stop.moves()) {
                    assertThat(frames).as("frames of %s", stop.name()).isGreaterThan(2);
                }
                EventQueue.invokeAndWait(() -> rests.add(new Rest(screen.window.getRootPane())));
            }
        } finally {
            EventQueue.invokeAndWait(screen.window::dispose);
        }
        return rests;
    }

    private static void click(Component within, String text) {
        button(within, text).orElseThrow().doClick(0);
    }

    private static Optional<AbstractButton> button(Component part, String text) {
        if (part instanceof AbstractButton button && text.equals(button.getText())) {
            return Optional.of(button);
        }
        return part instanceof Container parent
                ? Arrays.stream(parent.getComponents())
                        .flatMap(child -> button(child, text).stream())
                        .findFirst()
                : Optional.empty();
    }

    /** The bounds of the pixels that differ, if any do. */
    private static Optional<Rectangle> difference(BufferedImage one, BufferedImage other) {
        int width = one.getWidth();
        int[] these = (int[]) one.getRaster().getDataElements(0, 0, width, one.getHeight(), null);
        int[] those = (int[]) other.getRaster().getDataElements(0, 0, width, one.getHeight(), null);
        int first = Arrays.mismatch(these, those);
        return IntStream.range(first < 0 ? these.length : first, these.length)
                .filter(i -> (these[i] & 0xffffff) != (those[i] & 0xffffff))
                .mapToObj(i -> new Rectangle(i % width, i / width, 1, 1))
                .reduce(Rectangle::union);
    }

    private static final class Screen {
        final JFrame window = new JFrame();
        final MailClient client = new MailClient();
        private final ManualFrameSource frames = new ManualFrameSource();

        Screen(boolean animated) {
            window.setUndecorated(true);
            window.setFocusableWindowState(false); // When the focus arrives is up to the desktop.
            window.setContentPane(client.root);
            SwingAnimator.drive(window, frames);
            if (animated) {
                MailMotion.install(client);
            }
            window.setBounds(0, 0, 900, 340);
            window.setVisible(true);
        }

        /** Steps the clock until no frame is asked for, and says how many steps that took. */
        int settle() throws Exception {
            int steps = 0;
            do {
                assertThat(++steps).as("steps before coming to rest").isLessThan(40);
                EventQueue.invokeAndWait(window::validate);
                EventQueue.invokeAndWait(() -> frames.step(Duration.ofMillis(100)));
            } while (CompletableFuture.supplyAsync(frames::isFrameRequested, EventQueue::invokeLater)
                    .join());
            return steps;
        }
    }

    /** What can be seen and heard of a screen. */
    private static final class Rest {
        final List<String> tree = new ArrayList<>();
        final BufferedImage single;
        final BufferedImage doubled;

        Rest(JRootPane root) {
            root.validate();
            single = picture(root, 1);
            doubled = picture(root, 2);
            describe(root, "");
        }

        private static BufferedImage picture(JRootPane root, int scale) {
            BufferedImage image =
                    new BufferedImage(root.getWidth() * scale, root.getHeight() * scale, BufferedImage.TYPE_INT_RGB);
            Graphics2D graphics = image.createGraphics();
            graphics.scale(scale, scale);
            root.paint(graphics);
            graphics.dispose();
            return image;
        }

        private void describe(@Nullable Accessible part, String indent) {
            if (part != null) {
                AccessibleContext context = part.getAccessibleContext();
                tree.add(indent + context.getAccessibleRole() + " '" + context.getAccessibleName() + "' "
                        + context.getAccessibleStateSet());
                for (int i = 0; i < context.getAccessibleChildrenCount(); i++) {
                    describe(context.getAccessibleChild(i), indent + " ");
                }
            }
        }
    }
}
