package dev.tweenery.swing;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import java.awt.Color;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import java.awt.event.MouseWheelListener;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javax.swing.JButton;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import org.junit.jupiter.api.Test;

class InputTest extends WindowRig {
    private JScrollPane pane;

    /** Rows of 20 pixels, of which a notch is three. */
    private Subscription showList() {
        show(get(() -> {
            JList<Integer> list = new JList<>(IntStream.range(0, 200).boxed().toArray(Integer[]::new));
            list.setFixedCellHeight(20);
            pane = new JScrollPane(list);
            return pane;
        }));
        point(100, 100);
        return get(() -> SmoothScroll.install(pane, SECOND));
    }

    private void wheel(int notches) {
        AtomicInteger arrived = new AtomicInteger();
        MouseWheelListener counter = event -> arrived.addAndGet(event.getWheelRotation());
        ui(() -> pane.addMouseWheelListener(counter));
        robot.mouseWheel(notches);
        awaitValue(arrived::get, notches);
    }

    private int offset() {
        return get(() -> pane.getViewport().getViewPosition().y);
    }

    @Test
    void notchesGlideAddUpAndGoAsFarAsSwingWould() {
        Subscription smoothing = showList();
        wheel(1);
        assertThat(offset()).isZero();
        play(250);
        assertThat(offset()).isEqualTo(15);
        wheel(2);
        step(1000);
        assertThat(offset()).isEqualTo(180);
        ui(smoothing::close);
        wheel(3);
        assertThat(offset()).isEqualTo(360);
    }

    @Test
    void otherScrollingTakesOverFromAGlide() {
        showList();
        wheel(3);
        play(250);
        ui(() -> pane.getVerticalScrollBar().setValue(1000));
        step(1000);
        assertThat(offset()).isEqualTo(1000);
        wheel(-1);
        play(1000);
        assertThat(offset()).isEqualTo(940);
    }

    @Test
    void aTrackpadIsAppliedAtOnceAndLosesNoFractions() {
        showList();
        for (int i = 0; i < 100; i++) {
            ui(() -> pane.dispatchEvent(
                    new MouseWheelEvent(pane, MouseEvent.MOUSE_WHEEL, 0, 0, 5, 5, 5, 5, 0, false, 0, 3, 0, 0.005)));
        }
        assertThat(offset()).isEqualTo(30);
    }

    @Test
    void aButtonFollowsThePointerSnapsAndIsNotClicked() {
        AtomicInteger clicks = new AtomicInteger();
        JButton handle = get(JButton::new);
        MotionPanel knob = get(() -> new MotionPanel(handle));
        JPanel track = get(() -> new JPanel(null));
        ui(() -> {
            handle.addActionListener(event -> clicks.incrementAndGet());
            knob.setBounds(0, 0, 50, 50);
            track.add(knob);
        });
        show(track);
        ui(() -> {
            AnimatedDouble x = SwingAnimator.value(knob, 0);
            x.bind(knob, SwingProperties.TRANSLATE_X);
            SwingDrag.attach(
                    handle,
                    new Drag()
                            .horizontal(
                                    x,
                                    DragAxis.between(0, 300).snappingTo(0, 300).withoutMomentum()));
        });
        press(20, 20);
        for (int x : new int[] {30, 124, 224}) {
            point(x, 20);
            step(16);
        }
        awaitValue(
                () -> {
                    frames.step(Duration.ZERO);
                    return knob.getX();
                },
                200);
        release();
        awaitValue(
                () -> {
                    frames.step(ofMillis(500));
                    return knob.getX();
                },
                300);
        assertThat(clicks).hasValue(0);
        click(320, 20);
        awaitValue(clicks::get, 1);
    }

    @Test
    void aDraggedPanelSetsOffFromWhereverItWasPut() {
        JPanel track = get(() -> new JPanel(null));
        MotionPanel knob = get(() -> new MotionPanel(block(Color.RED, 50, 50)));
        ui(() -> {
            SwingDrag.horizontal(knob, DragAxis.FREE.snappingTo(0).withoutMomentum());
            knob.setBounds(0, 0, 50, 50);
            track.add(knob);
        });
        show(track);
        ui(() -> knob.setTranslateX(100));
        press(120, 20);
        point(130, 60);
        point(224, 60);
        await(
                () -> {
                    frames.step(ofMillis(16));
                    return knob.getTranslateX();
                },
                x -> x > 190 && x <= 204);
        assertThat(get(knob::getTranslateY)).isZero();
        release();
        awaitValue(
                () -> {
                    frames.step(ofMillis(500));
                    return knob.getTranslateX();
                },
                0.0);
    }

    @Test
    void hoverPressAndFocusMoveAndCountTheChildren() {
        JPanel card = get(() -> block(Color.RED, 200, 100));
        JTextField field = get(JTextField::new);
        JPanel content = get(() -> new JPanel(null));
        Interaction interaction = get(() -> Interaction.of(card, SECOND));
        ui(() -> {
            field.setBounds(100, 0, 100, 100);
            card.add(field);
            content.add(card);
        });
        show(content);
        Supplier<List<Double>> states = () -> {
            frames.step(Duration.ZERO);
            frames.step(Duration.ofSeconds(1));
            return List.of(interaction.hover().get(), interaction.press().get());
        };
        press(150, 50);
        awaitValue(states::get, List.of(1.0, 1.0));
        release();
        point(50, 50);
        awaitValue(states::get, List.of(1.0, 0.0));
        awaitValue(field::isFocusOwner, true);
        play(1000);
        assertThat(get(interaction.focus()::get)).isOne();

        ui(() -> card.setEnabled(false));
        play(250);
        assertThat(get(interaction.hover()::get)).isCloseTo(0.75, within(1e-9));
        ui(() -> card.setEnabled(true));
        point(300, 200);
        awaitValue(states::get, List.of(0.0, 0.0));
    }
}
