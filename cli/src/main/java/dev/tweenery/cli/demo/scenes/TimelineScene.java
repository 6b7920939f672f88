package dev.tweenery.cli.demo.scenes;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.PROGRESS;
import static dev.tweenery.swing.SwingProperties.ROTATION;
import static dev.tweenery.swing.SwingProperties.SCALE;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_X;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;
import static dev.tweenery.timeline.Timeline.animate;
import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Stagger;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.GridBagLayout;
import java.awt.GridLayout;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JProgressBar;
import javax.swing.JSlider;

/** A dashboard that builds itself. The timeline is a function of time, so the slider can take it anywhere. */
public final class TimelineScene extends JPanel {
    private static final Motion POP = Motion.spring(ofMillis(500), 0.35);
    private static final Motion EASE = Motion.timed(ofMillis(450), Curves.EASE_OUT_CUBIC);
    private static final DoubleProperty<JLabel> DISTANCE = DoubleProperty.ofInt(
            "distance",
            label -> Integer.parseInt(label.getText().replace(" km", "")),
            (label, km) -> label.setText(km + " km"));

    private final JSlider scrubber = new JSlider();
    private final JLabel clock = Style.sized(Style.note(""), 50, 20);
    private boolean following;

    /** Creates the scene, and plays it. */
    public TimelineScene() {
        super(new GridBagLayout());
        setOpaque(false);
        MotionPanel picture = new MotionPanel(Style.sized(new Poster(Place.ALL.get(5), 16), 220, 0));
        JLabel distance = Style.title("0 km", 40);
        MotionPanel heading = new MotionPanel(Style.column(0, Style.note("Walked this year"), distance));
        JProgressBar goal = new JProgressBar(0, 1000);
        JPanel chart = Style.padded(Style.clear(new GridLayout(1, 0, 10, 0)), 0, 14);
        List<MotionPanel> bars = new ArrayList<>();
        for (int height : new int[] {34, 52, 46, 78, 96, 84, 124, 136, 104, 88, 60, 72}) {
            Color color = Color.getHSBColor(0.64f + 0.028f * bars.size(), 0.5f, 0.97f);
            JPanel lane = Style.clear(new BorderLayout());
            lane.add(Style.sized(Style.card(null, color, 0), 0, height), BorderLayout.SOUTH);
            MotionPanel bar = new MotionPanel(lane);
            bar.setPivot(0.5, 1);
            bars.add(bar);
            chart.add(bar);
        }
        JPanel figures = Style.clear(new BorderLayout());
        figures.add(heading, BorderLayout.NORTH);
        figures.add(chart);
        figures.add(goal, BorderLayout.SOUTH);
        JPanel face = Style.sized(Style.card(new BorderLayout(28, 0), Style.CARD, 28), 760, 320);
        face.add(picture, BorderLayout.WEST);
        face.add(figures);
        MotionPanel card = new MotionPanel(face);

        Timeline show = Timeline.sequence(
                Timeline.parallel(
                        animate(card, OPACITY).from(0, EASE),
                        animate(card, TRANSLATE_Y).from(40, EASE)),
                Timeline.parallel(
                                animate(picture, SCALE).from(0, POP),
                                animate(picture, ROTATION).from(-25, POP))
                        .at(At.START.plus(ofMillis(200))),
                Timeline.parallel(
                                animate(heading, OPACITY).from(0, EASE),
                                animate(heading, TRANSLATE_X).from(60, EASE))
                        .at(At.PREVIOUS.plus(ofMillis(200))),
                Timeline.stagger(
                                bars,
                                Stagger.every(ofMillis(70)),
                                bar -> animate(bar, SCALE).from(0, POP))
                        .at(At.PREVIOUS.plus(ofMillis(200))),
                Timeline.parallel(
                                animate(distance, DISTANCE).to(974, Motion.timed(ofMillis(1700), Curves.EASE_IN_OUT)),
                                animate(goal, PROGRESS).to(974, Motion.timed(ofMillis(1700), Curves.EASE_IN_OUT)))
                        .at(At.PREVIOUS));
        add(Style.column(28, card, transport(show)));
    }

    private JPanel transport(Timeline timeline) {
        Animator animator = SwingAnimator.of(this);
        TimelinePlayer player = animator.player(timeline);
        scrubber.setMaximum((int) timeline.duration().orElseThrow().toMillis());
        scrubber.addChangeListener(event -> {
            clock.setText(String.format(Locale.ROOT, "%.2f s", scrubber.getValue() / 1000.0));
            if (!following) {
                player.stop();
                player.seek(ofMillis(scrubber.getValue()));
            }
        });
        animator.scheduler().addPersistentFrameCallback(now -> {
            following = true;
            scrubber.setValue((int) player.time().toMillis());
            following = false;
        });
        player.play();

        Runnable play = () -> {
            if (scrubber.getValue() == scrubber.getMaximum()) {
                player.seek(Duration.ZERO);
            }
            player.play();
        };
        JPanel bar = Style.clear(new BorderLayout(16, 0));
        bar.add(Style.buttons(Style.button("Play", play), Style.button("Reverse", player::reverse)), BorderLayout.WEST);
        bar.add(scrubber);
        bar.add(clock, BorderLayout.EAST);
        return bar;
    }
}
