package android.view;

/** Stands in for a class that the driver names but does not use. */
public abstract class View {
    /** For subclasses. */
    protected View() {}
}
