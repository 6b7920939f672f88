package dev.tweenery.examples.docs;

import static dev.tweenery.swing.SwingProperties.OPACITY;
import static dev.tweenery.swing.SwingProperties.TRANSLATE_Y;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.label;
import static dev.tweenery.timeline.Timeline.parallel;
import static dev.tweenery.timeline.Timeline.sequence;
import static dev.tweenery.timeline.Timeline.stagger;
import static java.time.Duration.ofMillis;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.InputRange;
import dev.tweenery.motion.Motion;
import dev.tweenery.swing.MotionPanel;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Stagger;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.util.List;
import javax.swing.JButton;
import javax.swing.JFrame;

/** The code in the guide to timelines. */
final class TimelinesSnippets {
    private TimelinesSnippets() {}

    static void intro(JFrame window, MotionPanel title, List<MotionPanel> rows, JButton ok) {
        Motion fade = Motion.timed(ofMillis(300), Curves.EASE_OUT);
        Motion rise = Motion.spring(ofMillis(400), 0.2);

        Timeline heading = parallel(
                animate(title, OPACITY).from(0, fade),
                animate(title, TRANSLATE_Y).from(24, rise));
        Stagger ripple = Stagger.every(ofMillis(60));
        Timeline list = stagger(rows, ripple, row -> animate(row, OPACITY).from(0, fade));
        Timeline intro = sequence(heading, list, call(ok::requestFocusInWindow));

        Animator animator = SwingAnimator.of(window);
        animator.play(intro);
    }

    static Timeline overlap(Timeline heading, Timeline list) {
        Timeline intro = sequence(
                heading,
                label("rows").at(At.END.minus(ofMillis(400))), // 400 ms before the heading rests
                list.at(At.label("rows")));
        return intro;
    }

    static void player(Animator animator, Timeline intro, AnimatedDouble scroll) {
        TimelinePlayer player = animator.player(intro);
        player.play();
        player.reverse(); // from wherever it is, also after the end
        player.seek(intro.timeOf("rows"));
        player.scrub(scroll.interpolate(InputRange.of(0, 600), 0, 1));
    }
}
