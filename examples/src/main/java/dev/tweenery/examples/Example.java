package dev.tweenery.examples;

/** Runs the example that {@code -Dexample} names. Java itself refuses to start a JavaFX application from the class path. */
public final class Example {
    private Example() {}

    /** Takes the name of a class below this package, such as {@code recipes.Toast}. */
    public static void main(String[] args) throws ReflectiveOperationException {
        Class.forName("dev.tweenery.examples." + args[0])
                .getMethod("main", String[].class)
                .invoke(null, (Object) new String[0]);
    }
}
