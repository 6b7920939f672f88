package dev.tweenery.react.script;

import dev.tweenery.check.Require;
import dev.tweenery.nativedriver.NativeAnimatedModule;
import dev.tweenery.react.engine.Engine;
import dev.tweenery.react.engine.Stopped;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Runs on the script's thread: it waits for work, and makes one turn of all that is due. */
final class EventLoop implements Runnable {
    /** A long step of a virtual clock is one turn, so the time limit holds for each second of it. */
    private static final long VIRTUAL_BREAK_NANOS = 1_000_000_000;

    private final ScriptSetup setup;
    private final Mailbox mailbox;
    private final Watchdog watchdog;
    private final Places places;
    private final ScriptClock clock;
    private final Timers timers;
    private @Nullable HostObject host;
    private long lastBreak;

    EventLoop(ScriptSetup setup, Mailbox mailbox, Watchdog watchdog, Places places, ScriptClock clock) {
        this.setup = setup;
        this.mailbox = mailbox;
        this.watchdog = watchdog;
        this.places = places;
        this.clock = clock;
        timers = new Timers(clock);
    }

    @Override
    public void run() {
        try (Engine engine = Engine.open(setup.heapLimit(), watchdog::wantsStop);
                ModuleCompiler compiler = new ModuleCompiler(engine, watchdog::wantsStop)) {
            watchdog.start(this::abandon);
            host = new HostObject(compiler, setup, places, watchdog, clock, timers, mailbox);
            engine.load("runtime", host);
            serve(host, new Tasks(engine));
        } catch (InterruptedException | RuntimeException | Error failure) {
            fail(failure);
        } finally {
            mailbox.close();
            watchdog.close();
        }
    }

    private void serve(HostObject host, Tasks tasks) throws InterruptedException {
        boolean first = true;
        for (Mailbox.Work work = mailbox.awaitWork(clock); work != null; work = mailbox.awaitWork(clock)) {
            runAllDue(work, tasks);
            watchdog.disarm();
            if (watchdog.hasBarked()) {
                throw new Stopped(overtime());
            }
            Turn turn = host.takeTurn();
            turn.mark = queue(turn.operations());
            turn.endNanos = clock.nanos();
            // A timer that changed nothing should wake no frame.
            handOver(first || setup.virtual() || turn.wantsFrame || !turn.isEmpty() ? turn : null);
            first = false;
        }
    }

    private void runAllDue(Mailbox.Work work, Tasks tasks) {
        long now = setup.virtual() ? work.nanos() : clock.nanos();
        startCounting();
        timers.fireUntil(now, id -> {
            if (setup.virtual() && Math.min(now, clock.nanos()) - lastBreak >= VIRTUAL_BREAK_NANOS) {
                startCounting();
            }
            tasks.receive(List.of("timer", id));
            tasks.runImmediates();
        });
        clock.advanceTo(now);
        work.messages().forEach(tasks::receive);
        if (work.frame()) {
            tasks.receive(List.of("frame"));
        }
        // React renders in these, so all the messages share one render.
        tasks.runImmediates();
        tasks.endTurn();
    }

    /** All the tasks of a turn share one time limit, or timers that multiply would never reach it. */
    private void startCounting() {
        lastBreak = clock.nanos();
        watchdog.arm(setup.timeLimit());
    }

    /** Makes one batch of a turn's operations, and gives its mark. They are decoded here, to spare the frame. */
    private long queue(List<Turn.Operation> operations) {
        NativeAnimatedModule animated = setup.animated();
        animated.startOperationBatch();
        operations.forEach(operation ->
                animated.call(operation.method(), operation.arguments(), new CallSite(places, operation.stack())));
        animated.finishOperationBatch();
        return animated.mark();
    }

    private void handOver(@Nullable Turn turn) {
        mailbox.finish(turn, timers.next());
        if (turn != null) {
            setup.tell(ScriptHost::onTurn);
        }
    }

    private void fail(Throwable failure) {
        Turn last = host == null ? new Turn() : host.takeTurn();
        Place place = failure instanceof Stopped stopped ? places.find(stopped.stack()) : Place.NOWHERE;
        last.fail(describe(failure), place);
        end(last);
    }

    /** Tells the root, from the watchdog's thread, so that it does not wait for a script that cannot be stopped yet. */
    private void abandon() {
        Turn last = new Turn();
        last.fail(overtime(), Place.NOWHERE);
        end(last);
    }

    private void end(Turn last) {
        if (mailbox.finishLast(last)) {
            setup.tell(ScriptHost::onTurn);
        }
    }

    private String overtime() {
        String seconds = Require.text(setup.timeLimit().toMillis() / 1000.0);
        return "the script ran for " + seconds + " s without a break, which is its time limit, and was stopped;"
                + " is there an endless loop?";
    }

    private String describe(Throwable failure) {
        if (watchdog.hasBarked()) {
            return overtime();
        }
        if (failure instanceof ExceptionInInitializerError) {
            return "the script engine could not start: " + failure.getCause();
        }
        return failure instanceof Refusal || failure instanceof Stopped
                ? String.valueOf(failure.getMessage())
                : "the script was stopped by " + failure;
    }

    /** Calls into the runtime. Each call ends by running the promise reactions that it has caused. */
    private static final class Tasks {
        private final Engine engine;

        Tasks(Engine engine) {
            this.engine = engine;
        }

        void receive(List<?> message) {
            engine.call("receive", Json.write(message));
            engine.runJobs();
        }

        void runImmediates() {
            while (Boolean.parseBoolean(engine.call("runImmediate"))) {
                engine.runJobs();
            }
        }

        void endTurn() {
            engine.call("endTurn");
        }
    }
}
