package dev.tweenery;

import java.util.Iterator;
import java.util.ServiceLoader;

/** Looks for a recorder once, and only if the system property asks for one. */
final class Recorders {
    static final AnimatorRecorder INSTALLED = find();

    private Recorders() {}

    private static AnimatorRecorder find() {
        if (!System.getProperty(AnimatorRecorder.PROPERTY, "").isEmpty()) {
            Iterator<AnimatorRecorder> found = ServiceLoader.load(
                            AnimatorRecorder.class, AnimatorRecorder.class.getClassLoader())
                    .iterator();
            if (found.hasNext()) {
                return found.next();
            }
            System.err.println("tweenery: nothing is recorded, because " + AnimatorRecorder.PROPERTY
                    + " needs dev.tweenery:tweenery-inspector among the dependencies");
        }
        return animator -> {};
    }
}
