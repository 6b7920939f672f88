package dev.tweenery.benchmarks.workload;

/** The four kinds of property. */
public enum Field {
    X("translateX"),
    Y("translateY"),
    SCALE_X("scaleX"),
    SCALE_Y("scaleY");

    private final String transform;

    Field(String transform) {
        this.transform = transform;
    }

    /** Its name in a React Native transform. */
    public String transform() {
        return transform;
    }

    /** Reads it. */
    public float get(Sprite sprite) {
        return switch (this) {
            case X -> sprite.x;
            case Y -> sprite.y;
            case SCALE_X -> sprite.scaleX;
            case SCALE_Y -> sprite.scaleY;
        };
    }

    /** Writes it. */
    public void set(Sprite sprite, float value) {
        switch (this) {
            case X -> sprite.x = value;
            case Y -> sprite.y = value;
            case SCALE_X -> sprite.scaleX = value;
            case SCALE_Y -> sprite.scaleY = value;
        }
    }
}
