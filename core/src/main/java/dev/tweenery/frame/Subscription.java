package dev.tweenery.frame;

/** Something that goes on until it is closed, such as a listener or a binding. */
@FunctionalInterface
public interface Subscription extends AutoCloseable {
    /** Ends it. A second call does nothing. */
    @Override
    void close();
}
