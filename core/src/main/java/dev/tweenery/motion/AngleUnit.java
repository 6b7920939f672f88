package dev.tweenery.motion;

/** The unit that an angular property is kept in. */
public enum AngleUnit {
    /** 360 to a turn. */
    DEGREES(360),
    /** 2π to a turn. */
    RADIANS(2 * Math.PI);

    private final double fullTurn;

    AngleUnit(double fullTurn) {
        this.fullTurn = fullTurn;
    }

    /** One turn, in this unit. */
    public double fullTurn() {
        return fullTurn;
    }
}
