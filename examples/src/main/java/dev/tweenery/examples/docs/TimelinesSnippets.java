package dev.tweenery.examples.docs;

import static dev.tweenery.examples.docs.Card.OPACITY;
import static dev.tweenery.examples.docs.Card.Y;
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
import dev.tweenery.timeline.At;
import dev.tweenery.timeline.Stagger;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.util.List;

/** The code in the guide to timelines. */
final class TimelinesSnippets {
    private TimelinesSnippets() {}

    static void intro(Animator animator, Card title, List<Card> rows, Card button, Runnable focus) {
        Motion fade = Motion.timed(ofMillis(300), Curves.EASE_OUT);
        Motion rise = Motion.spring(ofMillis(400), 0.2);

        Timeline intro = sequence(
                parallel(
                        animate(title, OPACITY).from(0, fade), animate(title, Y).from(24, rise)),
                label("rows").at(At.END.minus(ofMillis(400))),
                stagger(
                                rows,
                                Stagger.every(ofMillis(60)),
                                row -> animate(row, OPACITY).from(0, fade))
                        .at(At.label("rows")),
                animate(button, OPACITY).from(0, fade),
                call(focus));

        animator.play(intro);
    }

    static void player(Animator animator, Timeline intro, AnimatedDouble scroll) {
        TimelinePlayer player = animator.player(intro);
        player.play();
        player.reverse(); // from wherever it is, also after the end
        player.seek(intro.timeOf("rows"));
        player.scrub(scroll.interpolate(InputRange.of(0, 600), 0, 1));
    }
}
