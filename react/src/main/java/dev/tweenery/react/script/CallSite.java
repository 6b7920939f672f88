package dev.tweenery.react.script;

/** Where a script made a call. Its stack is searched only if a fault or a recorder asks. */
public final class CallSite {
    private final Places places;
    private final String stack;

    CallSite(Places places, String stack) {
        this.places = places;
        this.stack = stack;
    }

    /** The user's line. */
    public Place place() {
        return places.find(stack);
    }

    @Override
    public String toString() {
        Place place = place();
        return place.equals(Place.NOWHERE) ? "the script" : place.file() + ":" + place.line();
    }
}
