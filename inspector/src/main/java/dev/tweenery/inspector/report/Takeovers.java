package dev.tweenery.inspector.report;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Looks for a thing that is restarted on every frame, or that two owners keep taking from each other. */
final class Takeovers {
    private static final int MAX_SUBJECTS = 50_000;
    private static final int RESTARTS_IN_A_ROW = 20;
    private static final int TURNS_IN_A_ROW = 10;
    private static final long LONGEST_TURN = Frames.SECOND / 2;

    private final Frames frames;
    private final Suspects suspects;
    private final Map<String, History> bySubject = new HashMap<>();

    Takeovers(Frames frames, Suspects suspects) {
        this.frames = frames;
        this.suspects = suspects;
    }

    /** An animation has started, in a frame by its own clock's count; a binding has no clock, and gives -1. */
    void started(Playing playing, long frame) {
        if (bySubject.size() > MAX_SUBJECTS) {
            bySubject.clear();
        }
        History history = bySubject.computeIfAbsent(playing.subject(), unused -> new History(playing));
        countTurn(history, playing);
        if (history.last.hasFinished()) {
            history.restarts = 0;
        }
        if (frame >= 0 && !playing.follows && !playing.isPassive()) {
            countRestart(history, playing, frame);
        }
        history.last = playing;
    }

    private void countTurn(History history, Playing playing) {
        Playing last = history.last;
        if (last.starter.equals(playing.starter)) {
            return;
        }
        // A binding or a scrub takes its property back when a run is over, and a hand may catch what it has thrown.
        boolean taken = playing.isPassive() || (last.reason != null && !last.hasFinished());
        if (!taken || playing.is("release") || last.is("release")) {
            history.turns = 0;
            return;
        }
        if (history.turns == 0
                || !playing.starter.equals(history.rival)
                || playing.startTime - history.turnTime > LONGEST_TURN) {
            history.turns = 0;
            history.fightTime = playing.startTime;
            history.fightFrame = frames.count();
        }
        history.rival = last.starter;
        history.turnTime = playing.startTime;
        // Of the two, always the same one stands for the fight.
        if (++history.turns >= TURNS_IN_A_ROW && playing.starter.toString().compareTo(last.starter.toString()) >= 0) {
            String detail = " changed hands " + history.turns + " times in "
                    + Finding.seconds(playing.startTime - history.fightTime) + ", between " + last.starter
                    + " and " + playing.starter + ". Give it one owner, or combine the two values.";
            suspects.add("Two owners fight", playing, history.turns, detail, history.fightFrame);
        }
    }

    private void countRestart(History history, Playing playing, long frame) {
        if (history.restarts > 0 && history.frame == frame) {
            return;
        }
        // A script on its own thread misses a frame now and then.
        if (history.restarts == 0 || frame < history.frame || frame > history.frame + 2) {
            history.restarts = 0;
            history.firstFrame = frame;
            history.firstShown = frames.count();
        }
        history.frame = frame;
        if (++history.restarts >= RESTARTS_IN_A_ROW && history.turns < TURNS_IN_A_ROW) {
            String detail = " was started " + history.restarts + " times in " + (frame - history.firstFrame + 1)
                    + " frames. Start it once, or have it follow what it chases.";
            suspects.add("Restarted on every frame", playing, history.restarts, detail, history.firstShown);
        }
    }

    /** The latest unbroken rows of starts on one thing. */
    private static final class History {
        Playing last;

        int restarts;
        long frame;
        long firstFrame;
        int firstShown;

        int turns;
        Playing.@Nullable Starter rival;
        long turnTime;
        long fightTime;
        int fightFrame;

        History(Playing first) {
            last = first;
        }
    }
}
