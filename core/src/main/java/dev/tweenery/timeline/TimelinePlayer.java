package dev.tweenery.timeline;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.schedule.Player;
import java.time.Duration;

/**
 * A playhead on a timeline, which can be moved either way for as long as it is kept. The timeline starts from the values
 * that its properties had when the player was made.
 *
 * <p>A run that is started on one of the properties takes it from the player, until the player is next told to play,
 * reverse, or seek from a standstill.
 */
public sealed interface TimelinePlayer permits Player {
    /** Plays from the playhead to the end. */
    Playback play();

    /** Plays from the playhead back to the start. */
    Playback reverse();

    /** Cancels playing or scrubbing, and leaves the playhead where it is. */
    void stop();

    /** Moves the playhead and shows that moment at once. If it is playing, it goes on from there. */
    void seek(Duration time);

    /** Sets how fast it plays, now and from now on: 1 is normal. Below 0, playing and reversing change places. */
    void setSpeed(double speed);

    /**
     * Ties the playhead to a node, whose 0 is the start and whose 1 is the end, until the subscription is closed or the
     * player is played or stopped.
     */
    Subscription scrub(NumberNode progress);

    /** Where the playhead is. */
    Duration time();
}
