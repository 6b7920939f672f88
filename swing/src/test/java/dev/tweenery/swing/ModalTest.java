package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.transition.Edge;
import dev.tweenery.transition.Modal;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.accessibility.AccessibleState;
import javax.swing.JButton;
import javax.swing.JDialog;
import javax.swing.JFrame;
import javax.swing.JMenuBar;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JRootPane;
import javax.swing.JTextField;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

@Tag("slow")
class ModalTest extends WindowRig {
    private final List<String> log = new CopyOnWriteArrayList<>();
    private JFrame window;
    private JTextField behind;
    private JButton send;
    private JPanel content;
    private JTextField field;
    private JButton ok;

    @BeforeEach
    void openWindow() {
        window = show(get(() -> {
            JPanel page = new JPanel(null);
            behind = new JTextField();
            behind.setBounds(300, 10, 80, 24);
            send = button("Send", KeyEvent.VK_S);
            send.setBounds(300, 50, 80, 24);
            page.add(behind);
            page.add(send);
            content = block(Color.RED, 200, 100);
            field = new JTextField();
            field.setBounds(10, 10, 80, 24);
            ok = button("OK", KeyEvent.VK_O);
            ok.setBounds(10, 40, 80, 24);
            content.add(field);
            content.add(ok);
            return page;
        }));
        ui(() -> window.getRootPane().setDefaultButton(send));
        click(320, 20);
        ui(behind::requestFocus);
        awaitValue(behind::isFocusOwner, true);
    }

    private JButton button(String name, int mnemonic) {
        JButton button = new JButton(name);
        button.setMnemonic(mnemonic);
        button.addActionListener(event -> log.add(name));
        return button;
    }

    private Modal opened(Modal modal, long millis) {
        ui(() -> {
            modal.onClosed(() -> log.add("closed"));
            modal.open();
        });
        play(millis);
        return modal;
    }

    private Modal drawer(long millis) {
        return opened(get(() -> SwingModal.sheet(window, content, Edge.LEFT, SECOND)), millis);
    }

    private void type(int... keys) {
        for (int key : keys) {
            robot.keyPress(key);
        }
        for (int i = keys.length - 1; i >= 0; i--) {
            robot.keyRelease(keys[i]);
        }
        robot.waitForIdle();
    }

    @Test
    void aScreenReaderFindsANamedDialogThatIsModalUntilItLeaves() {
        ui(() -> content.getAccessibleContext().setAccessibleName("Filters"));
        Modal modal = drawer(1000);
        ui(() -> {
            AccessibleContext layer = window.getLayeredPane().getComponent(0).getAccessibleContext();
            assertThat(layer.getAccessibleRole()).isEqualTo(AccessibleRole.DIALOG);
            assertThat(layer.getAccessibleName()).isEqualTo("Filters");
            assertThat(layer.getAccessibleStateSet().toArray()).contains(AccessibleState.MODAL);
            modal.close();
            assertThat(layer.getAccessibleStateSet().toArray()).doesNotContain(AccessibleState.MODAL);
        });
    }

    private List<AccessibleContext> reachable() {
        return get(() -> below(window.getAccessibleContext()).toList());
    }

    private static Stream<AccessibleContext> below(AccessibleContext context) {
        return Stream.concat(
                Stream.of(context),
                IntStream.range(0, context.getAccessibleChildrenCount())
                        .boxed()
                        .flatMap(i -> below(context.getAccessibleChild(i).getAccessibleContext())));
    }

    @Test
    void aScreenReaderCannotWalkBehindTheTopmostScrim() {
        ui(() -> window.setJMenuBar(new JMenuBar()));
        List<AccessibleContext> before = reachable();
        Modal lower = drawer(1000);
        assertThat(reachable())
                .contains(ok.getAccessibleContext())
                .doesNotContain(
                        send.getAccessibleContext(), window.getJMenuBar().getAccessibleContext());
        JButton sure = get(JButton::new);
        Modal upper = opened(get(() -> SwingModal.dialog(window, sure, null, SECOND)), 1000);
        assertThat(reachable()).contains(sure.getAccessibleContext()).doesNotContain(ok.getAccessibleContext());
        ui(upper::close);
        assertThat(reachable()).contains(ok.getAccessibleContext()).doesNotContain(send.getAccessibleContext());
        ui(lower::close);
        play(1000);
        assertThat(reachable()).isEqualTo(before);
    }

    @Test
    void theContentPaneAndTheMenuBarCanBeReplacedBehindAScrim() {
        ui(() -> window.setJMenuBar(new JMenuBar()));
        Modal modal = drawer(1000);
        JPanel page = get(() -> block(Color.BLUE, 0, 0));
        ui(() -> {
            window.setContentPane(page);
            window.setJMenuBar(null);
            window.revalidate();
        });
        awaitPixel(390, 200, new Color(0, 0, 153));
        assertThat(reachable()).doesNotContain(page.getAccessibleContext());
        ui(modal::close);
        play(1000);
        assertThat(get(() -> window.getLayeredPane().getComponents())).containsExactly(page);
    }

    @Test
    void theScrimFollowsTheSheetAndBothFollowAResize() {
        drawer(500);
        awaitPixel(99, 200, Color.RED);
        awaitPixel(100, 200, new Color(204, 204, 204));
        ui(() -> window.setSize(500, 400));
        awaitPixel(99, 390, Color.RED);
        step(500);
        awaitPixel(490, 390, new Color(153, 153, 153));
        step(0);
        assertThat(wantsFrames()).isFalse();
    }

    @Test
    void itOpensAndClosesInARootPaneThatIsDrivenWithNoWindow() {
        ui(() -> {
            JRootPane root = new JRootPane();
            root.getContentPane().add(new JTextField(), BorderLayout.NORTH);
            root.getContentPane().add(new JTextField(), BorderLayout.SOUTH);
            root.setSize(400, 300);
            ManualFrameSource clock = new ManualFrameSource();
            SwingAnimator.drive(root, clock);
            root.validate();
            Modal drawer = SwingModal.sheet(root.getContentPane(), content, Edge.LEFT, SECOND);
            drawer.open();
            clock.step(Duration.ZERO);
            clock.step(Duration.ofMillis(500));
            assertThat(drawer.progress().get()).isEqualTo(0.5);
            drawer.close();
            clock.step(Duration.ZERO);
            clock.step(Duration.ofSeconds(1));
            assertThat(root.isAncestorOf(content)).isFalse();
        });
    }

    @Test
    void keysAndFocusStayInsideUntilEscape() {
        drawer(1000);
        awaitValue(field::isFocusOwner, true);
        type(KeyEvent.VK_ENTER);
        type(KeyEvent.VK_ALT, KeyEvent.VK_S);
        type(KeyEvent.VK_ALT, KeyEvent.VK_O);
        awaitValue(ok::isFocusOwner, true);
        type(KeyEvent.VK_TAB);
        awaitValue(field::isFocusOwner, true);
        ui(behind::requestFocusInWindow);
        robot.waitForIdle();
        awaitValue(field::isFocusOwner, true);
        type(KeyEvent.VK_ESCAPE);
        awaitValue(behind::isFocusOwner, true);
        play(1000);
        type(KeyEvent.VK_ENTER);
        assertThat(log).containsExactly("OK", "closed", "Send");
        assertThat(get(() -> window.getLayeredPane().getComponentCount())).isOne();
    }

    @Test
    void aClickOnTheScrimOnlyClosesAndLeavingContentTakesNone() {
        Modal drawer = drawer(1000);
        click(320, 60);
        assertThat(get(drawer::isOpen)).isFalse();
        play(50);
        click(40, 50);
        play(2000);
        assertThat(log).containsExactly("closed");
    }

    @Test
    void aLeavingSheetIsCaughtAndDraggedBack() {
        Modal drawer = drawer(1000);
        ui(drawer::close);
        play(750);
        press(20, 200);
        point(160, 200);
        step(1000);
        assertThat(get(() -> drawer.progress().get())).isEqualTo(0.95);
        release();
        play(2000);
        awaitValue(field::isFocusOwner, true);
        awaitPixel(199, 200, Color.RED);
    }

    @Test
    void aDialogOverASheetHasItsDefaultButtonAndHandsTheFocusOn() {
        Modal under = opened(get(() -> SwingModal.sheet(window, new JTextField(5), Edge.RIGHT, SECOND)), 1000);
        Modal dialog = opened(get(() -> SwingModal.dialog(window, content, ok, SECOND)), 1000);
        awaitPixel(299, 199, Color.RED);
        awaitValue(field::isFocusOwner, true);
        ui(under::close);
        type(KeyEvent.VK_ENTER);
        assertThat(log).containsExactly("OK");
        ui(dialog::close);
        awaitValue(behind::isFocusOwner, true);
        assertThat(get(window.getRootPane()::getDefaultButton)).isSameAs(send);
    }

    @Test
    void aWindowThatIsDisposedOfInMidFlightFinishesTheClosing() {
        Modal drawer = drawer(1000);
        ui(drawer::close);
        play(100);
        ui(window::dispose);
        awaitValue(() -> log, List.of("closed"));
    }

    @Test
    void anOpenSheetDoesNotKeepADisposedWindow() {
        WeakReference<JFrame> reference = get(() -> {
            JFrame other = bareWindow(new JPanel());
            other.setFocusableWindowState(false);
            other.setVisible(true);
            Modal sheet = SwingModal.sheet(other, new JPanel(), Edge.TOP);
            sheet.progress().onChange(other::repaint);
            sheet.open();
            other.dispose();
            return new WeakReference<>(other);
        });
        play(0); // The last change of the progress waits for a frame of the window that is left.
        awaitCollected(reference);
    }

    @Test
    void aMenuFadesInAndOutAndTurnsBack() {
        JPopupMenu menu = get(JPopupMenu::new);
        ui(() -> {
            menu.add(block(Color.BLACK, 100, 100));
            SwingWindows.install(menu, SECOND);
            menu.show(window, 50, 50);
        });
        play(250);
        awaitPixel(100, 100, new Color(191, 191, 191));
        step(750);
        awaitPixel(100, 100, Color.BLACK);
        ui(() -> menu.setVisible(false));
        play(500);
        awaitPixel(100, 100, new Color(128, 128, 128));
        ui(() -> menu.show(window, 50, 50));
        play(500);
        awaitPixel(100, 100, new Color(64, 64, 64));
        ui(() -> menu.setVisible(false));
        play(1000);
        awaitPixel(100, 100, Color.WHITE);
        assertThat(get(() -> window.getLayeredPane().getComponentCount())).isOne();
    }

    /** A modal dialog on a desktop that has translucency, or has none, whatever this display has. */
    private JDialog showDialog(boolean translucent) {
        JDialog dialog = get(() -> {
            JDialog made = new JDialog(window, true) {
                private float opacity = 1;

                @Override
                public float getOpacity() {
                    return opacity;
                }

                @Override
                public void setOpacity(float next) {
                    if (next < 1 && !translucent) {
                        throw new UnsupportedOperationException();
                    }
                    opacity = next;
                }
            };
            made.setUndecorated(true);
            made.setContentPane(content);
            made.setBounds(ORIGIN.x, ORIGIN.y, 200, 100);
            SwingAnimator.drive(made, frames);
            SwingWindows.install(made, SECOND);
            return made;
        });
        EventQueue.invokeLater(() -> {
            dialog.setVisible(true);
            log.add("returned");
        });
        awaitValue(dialog::isShowing, true);
        robot.waitForIdle();
        return dialog;
    }

    @Test
    void aModalWindowTurnsBackTakesNoInputWhileLeavingAndReturnsWhenGone() {
        JDialog dialog = showDialog(true);
        play(500);
        assertThat(get(dialog::getOpacity)).isEqualTo(0.5f);
        ui(() -> SwingWindows.dispose(dialog));
        click(40, 50);
        assertThat(log).isEmpty();
        ui(() -> SwingWindows.show(dialog));
        play(1000);
        assertThat(get(dialog::getOpacity)).isEqualTo(1);
        click(40, 50);
        ui(() -> SwingWindows.dispose(dialog));
        type(KeyEvent.VK_ALT, KeyEvent.VK_O);
        play(999);
        assertThat(log).containsExactly("OK");
        step(1);
        awaitValue(() -> log, List.of("OK", "returned"));
        assertThat(get(dialog::isDisplayable)).isFalse();
    }

    @Test
    void withoutTranslucencyAWindowClosesAtOnce() {
        JDialog dialog = showDialog(false);
        assertThat(get(dialog::getOpacity)).isEqualTo(1);
        ui(() -> SwingWindows.hide(dialog));
        awaitValue(() -> log, List.of("returned"));
    }
}
