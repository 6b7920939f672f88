package dev.tweenery.graph.node;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import java.util.Objects;

/** Aims a move at a leader again whenever that changes. There is no edge to the follower, so two may follow each other. */
final class Follower implements Subscription {
    private final NumberNode leader;
    private final DoubleMove<Playback> move;
    private final Motion motion;
    private final Subscription listening;
    private double target;

    Follower(NumberNode leader, DoubleMove<Playback> move, Motion motion) {
        this.leader = leader;
        this.move = move;
        this.motion = Objects.requireNonNull(motion, "motion");
        this.listening = leader.onChange(this::leaderMayHaveMoved);
    }

    void begin() {
        target = leader.get();
        move.to(target, motion);
    }

    private void leaderMayHaveMoved() {
        if (leader.get() != target) {
            begin();
        }
    }

    @Override
    public void close() {
        listening.close();
    }
}
