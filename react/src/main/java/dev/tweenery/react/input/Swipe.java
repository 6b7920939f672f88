package dev.tweenery.react.input;

/**
 * Counts a trackpad's swipes in its stream of movements. The system adds a swipe's momentum as more movements, and no
 * toolkit says where they begin. So a new swipe is one that turns back, or that picks up after the last has died down.
 */
final class Swipe {
    /** A shorter distance may be a finger that only settles or lifts. */
    static final double DELIBERATE = 24;

    /** How far the first swipe goes before it counts. */
    private static final double FIRST = 4;

    /** How many times the speed falls and then rises again between two swipes. */
    private static final double DIP = 4;

    /** The weight of each movement in the speed, low enough that a late or a doubled event is no dip. */
    private static final double SMOOTHING = 0.3;

    /** The sign of the swipe that last counted, or 0. */
    private double direction;

    /** How far it has gone towards counting again. */
    private double travel;

    private double speed;
    private double peak;
    private double trough;

    /** Takes a movement, and says whether a swipe counts with it. A notch always does, as a swipe may begin with one. */
    boolean turnsPage(double distance, boolean notch) {
        speed += SMOOTHING * (Math.abs(distance) - speed);
        trough = speed > peak && trough * DIP > peak ? speed : Math.min(trough, speed);
        boolean renewed = trough * DIP <= peak && speed > trough * DIP;
        peak = renewed ? peak : Math.max(peak, speed);
        travel = distance * direction <= 0 || renewed ? travel + distance : 0;
        if (!notch && Math.abs(travel) < (direction == 0 ? FIRST : DELIBERATE)) {
            return false;
        }
        direction = Math.signum(distance);
        travel = 0;
        peak = speed;
        trough = speed;
        return true;
    }
}
