package dev.tweenery.swing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import java.awt.Canvas;
import java.awt.Color;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.event.FocusAdapter;
import java.awt.event.FocusEvent;
import java.awt.event.KeyEvent;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.KeyStroke;
import org.junit.jupiter.api.Test;

class LeavingTest extends WindowRig {
    private final List<String> actions = new CopyOnWriteArrayList<>();
    private final JPanel row = get(() -> new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0)));
    private final SwingPresence presence = get(() -> new SwingPresence(row));
    private final JButton back = button("Back");
    private final JButton pay = button("Pay");
    private final JButton help = button("Help");

    private JButton button(String name) {
        return get(() -> {
            JButton button = new JButton(name);
            button.setMnemonic(name.charAt(0));
            button.setPreferredSize(new Dimension(100, 40));
            button.addActionListener(event -> actions.add(name));
            row.add(button);
            return button;
        });
    }

    private void focus(JButton button) {
        await(() -> button.isFocusOwner() || (button.requestFocusInWindow() && button.isFocusOwner()), has -> has);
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

    private void pressPaysKeys() {
        type(KeyEvent.VK_ENTER);
        type(KeyEvent.VK_F5);
        type(KeyEvent.VK_ALT, KeyEvent.VK_P);
    }

    @Test
    void aLeavingChildTakesNoKeysUntilItTurnsBack() {
        JFrame window = show(row);
        ui(() -> {
            window.getRootPane().setDefaultButton(pay);
            pay.registerKeyboardAction(
                    event -> actions.add("F5"), KeyStroke.getKeyStroke("F5"), JComponent.WHEN_IN_FOCUSED_WINDOW);
        });
        focus(pay);
        ui(() -> presence.exit(pay, Effect.FADE, SECOND));
        play(300);
        awaitValue(help::isFocusOwner, true);
        pressPaysKeys();
        type(KeyEvent.VK_SHIFT, KeyEvent.VK_TAB);
        awaitValue(back::isFocusOwner, true);
        ui(pay::requestFocusInWindow);
        awaitValue(help::isFocusOwner, true);
        assertThat(actions).isEmpty();

        ui(() -> presence.enter(pay, Effect.FADE, SECOND));
        pressPaysKeys();
        awaitValue(() -> actions, List.of("Pay", "F5", "Pay"));
    }

    @Test
    void focusGoesBackFromTheLastChildAndNowhereFromTheOnlyOne() {
        JFrame window = show(row);
        focus(help);
        ui(() -> presence.exit(help, Effect.FADE, SECOND));
        awaitValue(pay::isFocusOwner, true);
        ui(() -> List.of(pay, back).forEach(child -> presence.exit(child, Effect.FADE, SECOND)));
        awaitValue(() -> window.getFocusOwner() == null, true);
    }

    @Test
    void aPressThatBeganBeforeTheExitIsNoClick() {
        ui(() -> MotionPanel.wrap(pay));
        show(row);
        press(150, 20);
        ui(() -> presence.exit(pay, Effect.FADE, SECOND));
        release();
        click(150, 20);
        click(250, 20);
        awaitValue(() -> actions, List.of("Help"));
    }

    @Test
    void aLeavingHeavyweightTakesNoClicksUntilItTurnsBack() {
        JPanel video = get(() -> {
            Canvas canvas = new Canvas();
            canvas.addMouseListener(new MouseAdapter() {
                @Override
                public void mousePressed(MouseEvent event) {
                    actions.add("Canvas");
                }
            });
            JPanel holder = block(Color.BLUE, 80, 40);
            holder.add(canvas).setSize(80, 40);
            row.add(holder);
            return holder;
        });
        show(row);
        ui(() -> presence.exit(video, Effect.FADE, SECOND));
        play(300);
        click(340, 20);
        click(250, 20);
        ui(() -> presence.enter(video, Effect.FADE, SECOND));
        click(340, 20);
        awaitValue(() -> actions, List.of("Help", "Canvas"));
    }

    @Test
    void aPlainChildIsPlainAgainAtRestAndNeverLosesTheFocusOverIt() {
        show(row);
        JButton more = button("More");
        ui(() -> presence.enter(more, Effect.FADE, SECOND));
        focus(more);
        ui(() -> more.addFocusListener(new FocusAdapter() {
            @Override
            public void focusLost(FocusEvent event) {
                actions.add("lost");
            }
        }));
        play(1000);
        robot.waitForIdle();
        assertThat(actions).isEmpty();
        ui(() -> presence.enter(more, Effect.FADE, SECOND));
        assertThat(get(row::getComponents)).containsExactly(back, pay, help, more);
        ui(() -> {
            presence.exit(more, Effect.FADE, SECOND);
            presence.exit(pay, Effect.FADE, SECOND);
            presence.remove(pay);
        });
        play(1000);
        assertThat(get(row::getComponents)).containsExactly(back, help);
        assertThat(get(more::getParent)).isNull();
        assertThat(get(row::getContainerListeners)).isEmpty();
    }

    @Test
    void anExitThatNobodyCanSeeCompletesAtOnce() {
        ui(() -> presence.exit(back, Effect.FADE, SECOND));
        assertThat(get(row::getComponents)).containsExactly(pay, help);
        show(row);
        ui(() -> {
            row.setVisible(false);
            presence.exit(pay, Effect.FADE, SECOND);
        });
        assertThat(get(row::getComponents)).containsExactly(help);
    }

    @Test
    void eachChildCostsTheSameHoweverManyThereAre() {
        show(row);
        assertThat(looksAtParents(400)).isLessThan(5 * looksAtParents(100));
    }

    private int looksAtParents(int count) {
        AtomicInteger looks = new AtomicInteger();
        return get(() -> {
            List<JPanel> children = Stream.<JPanel>generate(() -> new JPanel() {
                        @Override
                        public Container getParent() {
                            looks.incrementAndGet();
                            return super.getParent();
                        }
                    })
                    .limit(count)
                    .toList();
            children.forEach(child -> presence.enter(child, Effect.COLLAPSE, SECOND));
            children.forEach(child -> presence.exit(child, Effect.COLLAPSE, SECOND));
            children.forEach(presence::remove);
            return looks.get();
        });
    }
}
