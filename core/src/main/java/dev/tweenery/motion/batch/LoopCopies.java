package dev.tweenery.motion.batch;

import dev.tweenery.check.NotOnAndroid;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;

/** Loads {@link LoopBodies} again, as a hidden class, once for each class that it is to call. */
@NotOnAndroid
final class LoopCopies extends ClassValue<Loops> {
    private static final LoopCopies COPIES = new LoopCopies();

    static Loops of(Class<?> callee) {
        return COPIES.get(callee);
    }

    @Override
    protected Loops computeValue(Class<?> callee) {
        try (InputStream classFile = LoopBodies.class.getResourceAsStream("LoopBodies.class")) {
            if (classFile == null) {
                throw new UnsupportedOperationException("this platform keeps no class files");
            }
            return (Loops) MethodHandles.lookup()
                    .defineHiddenClass(classFile.readAllBytes(), true)
                    .lookupClass()
                    .getDeclaredConstructor()
                    .newInstance();
        } catch (IOException | ReflectiveOperationException error) {
            throw new UnsupportedOperationException(error);
        }
    }
}
