package android.content;

/** Stands in for a class that the driver names but does not use. */
public abstract class Context {
    /** For subclasses. */
    protected Context() {}
}
