package dev.tweenery.inspector.capture;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.controller.TimedSimulation;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.motion.EndReason;
import dev.tweenery.physics.Simulation;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A controller, or a bare ticker, which has no value and runs until it is stopped. */
final class WatchedTicker implements Watched {
    private final Ticker ticker;
    private final TickerFuture future;

    WatchedTicker(Ticker ticker) {
        this.ticker = ticker;
        this.future = ticker.future().orElseThrow();
    }

    @Override
    public Object target() {
        return ticker.owner();
    }

    @Override
    public Map<String, Object> describe() {
        String hash = Views.hashOf(target());
        if (!(target() instanceof AnimationController controller)) {
            return Json.object("kind", "ticker", "name", "ticker of " + Views.typeOf(target()) + hash);
        }
        Simulation simulation = controller.simulation().orElse(null);
        Map<String, Object> fields = Json.object("kind", "controller", "name", controller.label() + hash);
        fields.put("from", List.of(controller.get()));
        fields.putAll(Json.object("to", simulation instanceof TimedSimulation timed ? List.of(timed.end()) : null));
        fields.putAll(Json.object("motion", simulation == null ? null : Motions.of(simulation)));
        return fields;
    }

    @Override
    public @Nullable Sample sample() {
        return target() instanceof AnimationController controller
                ? new Sample(controller.get(), ticker.isMuted() ? 0 : controller.velocity())
                : null;
    }

    @Override
    public double @Nullable [] restingValue() {
        return target() instanceof AnimationController controller ? new double[] {controller.get()} : null;
    }

    @Override
    public boolean isEndless() {
        return ticker.isEndless() || ticker.isMuted() || !(target() instanceof AnimationController);
    }

    @Override
    public @Nullable String idleness() {
        return ticker.isMuted() ? "paused" : null;
    }

    @Override
    public boolean isOnHiddenView() {
        return ticker.scheduler() instanceof Scope scope && scope.hasBeenShown() && !scope.isSeen();
    }

    @Override
    public EndReason endReason() {
        if (!future.isDone()) {
            return ticker.isActive() ? EndReason.DISPOSED : EndReason.INTERRUPTED;
        }
        if (future.isCompleted()) {
            return EndReason.FINISHED;
        }
        return ticker.isDisposed() ? EndReason.DISPOSED : EndReason.CANCELLED;
    }
}
