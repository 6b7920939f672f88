package dev.tweenery.engine;

import dev.tweenery.frame.AnimationObserver;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.FramePhase;
import java.util.List;
import java.util.function.BiConsumer;

/** Several observers as one. Any that throws is reported, and keeps nothing from the others. */
record Observers(ErrorHandler errors, List<AnimationObserver> all) implements AnimationObserver {
    @Override
    public void started(Object animation) {
        tell(AnimationObserver::started, animation);
    }

    @Override
    public void ended(Object animation) {
        tell(AnimationObserver::ended, animation);
    }

    @Override
    public void entering(FramePhase phase) {
        tell(AnimationObserver::entering, phase);
    }

    @Override
    public void frameEnded(boolean continues) {
        tell(AnimationObserver::frameEnded, continues);
    }

    @Override
    public void visibilityChanged(boolean visible) {
        tell(AnimationObserver::visibilityChanged, visible);
    }

    private <T> void tell(BiConsumer<AnimationObserver, T> event, T subject) {
        for (int i = 0; i < all.size(); i++) {
            try {
                event.accept(all.get(i), subject);
            } catch (Throwable error) {
                errors.handle(error);
            }
        }
    }
}
