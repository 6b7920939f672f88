package dev.tweenery.inspector.report;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks for animations that go on while nobody can see what they move. */
final class Unseen {
    private static final int LEAST_FRAMES = 20;
    private static final Map<String, String> CAUSES = Map.of(
            "hidden", "what it moves was hidden",
            "transparent", "what it moves was transparent",
            "clipped", "what it moves was outside the visible area",
            "unused", "it led to no view and no listener");

    private final Frames frames;
    private final Suspects suspects;
    private final Map<Playing, Since> hidden = new HashMap<>();
    private final Map<Playing, Since> wasting = new HashMap<>();

    Unseen(Frames frames, Suspects suspects) {
        this.frames = frames;
        this.suspects = suspects;
    }

    /** Says whether its own view or window is hidden from now on, and any other reason why it cannot be seen. */
    void update(Playing playing, boolean isHidden, @Nullable String cause) {
        Since hiding = track(hidden, playing, isHidden ? "hidden" : null);
        if (hiding != null) {
            // A hidden window may get no frames at all, and then only real time passes.
            long nanos = Math.max(frames.now() - hiding.time, frames.wall() - hiding.wall);
            if (nanos >= Frames.SECOND) {
                String detail = " ran for " + Finding.seconds(nanos) + " while nobody could see it.";
                suspects.add("Still running on a hidden view", playing, nanos, detail, hiding.frame);
            }
        }
        Since waste = track(wasting, playing, cause);
        Frames.Progress own = frames.progressOf(playing.animator);
        if (waste != null
                && own.time() - waste.time >= Frames.SECOND
                && own.count() - waste.ownFrames >= LEAST_FRAMES) {
            int count = own.count() - waste.ownFrames;
            String detail = " ran in " + count + " frames, over " + Finding.seconds(own.time() - waste.time)
                    + ", while " + CAUSES.getOrDefault(waste.cause, "it could not be seen") + ".";
            suspects.add("Frames spent out of sight", playing, count, detail, waste.frame);
        }
    }

    /** Begins a stretch if there is a cause, or else returns the one that has ended. */
    private @Nullable Since track(Map<Playing, Since> stretches, Playing playing, @Nullable String cause) {
        if (cause == null) {
            return stretches.remove(playing);
        }
        int ownFrames = frames.progressOf(playing.animator).count();
        stretches.putIfAbsent(playing, new Since(frames.count(), ownFrames, frames.now(), frames.wall(), cause));
        return null;
    }

    private record Since(int frame, int ownFrames, long time, long wall, String cause) {}
}
