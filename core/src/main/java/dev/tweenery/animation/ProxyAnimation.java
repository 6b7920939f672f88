package dev.tweenery.animation;

import dev.tweenery.frame.ErrorHandler;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Stands for a parent that can be replaced while the listeners stay. The parent refers to it only while it has
 * listeners.
 */
public final class ProxyAnimation extends Relay {
    private @Nullable DoubleAnimation parent;

    // What it shows while it has no parent.
    private double frozenValue;
    private AnimationStatus frozenStatus = AnimationStatus.DISMISSED;

    /** Creates a proxy without a parent, dismissed at 0. */
    public ProxyAnimation() {}

    /** Creates a proxy for the parent. */
    public ProxyAnimation(DoubleAnimation parent) {
        this.parent = Objects.requireNonNull(parent, "parent");
    }

    /** The parent, if it has one. */
    public @Nullable DoubleAnimation parent() {
        return parent;
    }

    /**
     * Replaces the parent, and tells the listeners of whatever that changes. With null, the value and the status stay
     * as they are.
     *
     * @throws IllegalArgumentException if the new parent reads this proxy
     */
    public void setParent(@Nullable DoubleAnimation newParent) {
        if (Objects.equals(newParent, parent)) {
            return;
        }
        if (newParent != null && reaches(newParent, this)) {
            throw new IllegalArgumentException("the parent of a proxy cannot be the proxy itself, or a view of it");
        }
        double oldValue = get();
        AnimationStatus oldStatus = status();
        if (!listeners.isEmpty()) {
            unobserved();
            if (newParent != null) {
                follow(newParent);
            }
        }
        parent = newParent;
        frozenValue = oldValue;
        frozenStatus = oldStatus;
        if (get() != oldValue) {
            listeners.notifyListeners();
        }
        if (status() != oldStatus) {
            listeners.notifyStatusListeners(status());
        }
    }

    @Override
    public double get() {
        return parent != null ? parent.get() : frozenValue;
    }

    @Override
    public AnimationStatus status() {
        return parent != null ? parent.status() : frozenStatus;
    }

    @Override
    public ErrorHandler errorHandler() {
        return parent != null ? parent.errorHandler() : ErrorHandler.uncaught();
    }

    @Override
    List<DoubleAnimation> sources() {
        return parent != null ? Collections.singletonList(parent) : Collections.emptyList();
    }

    @Override
    void sourceValueChanged() {
        listeners.notifyListeners();
    }

    @Override
    void sourceStatusChanged(AnimationStatus status) {
        listeners.notifyStatusListeners(status);
    }
}
