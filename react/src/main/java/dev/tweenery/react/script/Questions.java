package dev.tweenery.react.script;

import dev.tweenery.react.engine.Stopped;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The script's side of measuring. It waits for the animator's thread once, and again only after it has changed a view. */
final class Questions {
    /** A script that waits uses no time, so only this ends an endless loop of changes and measurements. */
    private static final int MOST_IN_A_TURN = 1000;

    private final ScriptSetup setup;
    private final Mailbox mailbox;
    private final Watchdog watchdog;
    private @Nullable Measurements answer;
    private int changesSent;
    private int asked;

    Questions(ScriptSetup setup, Mailbox mailbox, Watchdog watchdog) {
        this.setup = setup;
        this.mailbox = mailbox;
        this.watchdog = watchdog;
    }

    /** Where the views are, after all that a turn has done so far. */
    Measurements measure(Turn turn) {
        List<Consumer<Mutations>> changes = turn.mutations();
        if (answer == null || changes.size() > changesSent) {
            if (++asked > MOST_IN_A_TURN) {
                throw new Refusal("a script may change its views and measure them at most " + MOST_IN_A_TURN
                        + " times without a break; make all the changes first, and then measure");
            }
            mailbox.ask(List.copyOf(changes.subList(changesSent, changes.size())));
            changesSent = changes.size();
            setup.tell(ScriptHost::onQuestion);
            answer = awaitAnswer();
        }
        return answer;
    }

    void endTurn() {
        answer = null;
        changesSent = 0;
        asked = 0;
    }

    private Measurements awaitAnswer() {
        long since = watchdog.pause();
        try {
            Measurements given = mailbox.awaitAnswer();
            if (given != null) {
                return given;
            }
        } catch (InterruptedException interruption) {
            Thread.currentThread().interrupt();
        } finally {
            watchdog.resume(since);
        }
        throw new Stopped("the script was stopped while it waited for a measurement");
    }
}
