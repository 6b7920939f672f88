package dev.tweenery.host;

/** The sizes of a view that is partly collapsed, along one axis. */
public final class Collapse {
    private Collapse() {}

    /**
     * What the view asks of its layout. The gap that the layout adds for it closes in step, so the result is below zero
     * near the end, and nothing jumps when the view is taken out.
     */
    public static double asked(double natural, double gap, double share) {
        return share == 1 ? natural : (natural + gap) * share - gap;
    }

    /** The size of the content behind the clip: what it would have been given, had it not asked for less. */
    public static double whole(double given, double natural, double asked) {
        return Math.min(given + natural - asked, Math.max(natural, given));
    }

    /** How much of the content is seen. A layout may give more than it was asked for, as a grid of equal cells does. */
    public static double shown(double given, double whole, double share) {
        return Math.max(0, Math.min(given, Math.ceil(whole * share)));
    }
}
