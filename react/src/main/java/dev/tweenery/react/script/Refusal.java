package dev.tweenery.react.script;

/** Thrown by what a script calls, and thrown on in the script as an error of its own. */
final class Refusal extends RuntimeException {
    final transient Place place;

    Refusal(String message) {
        this(message, Place.NOWHERE);
    }

    Refusal(String message, Place place) {
        super(message, null, false, false);
        this.place = place;
    }
}
