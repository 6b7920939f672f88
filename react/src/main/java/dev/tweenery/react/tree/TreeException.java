package dev.tweenery.react.tree;

import dev.tweenery.react.script.Place;

/** A script has made a tree that cannot be shown, so it cannot go on. */
public final class TreeException extends RuntimeException {
    private final transient Place place;

    TreeException(String message, Place place) {
        super(message);
        this.place = place;
    }

    /** Where the view at fault was written. */
    public Place place() {
        return place;
    }
}
