package dev.tweenery.testing;

import java.lang.StackWalker.StackFrame;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A call stack, kept to show users where in their own code something began. */
record CallSite(List<StackFrame> frames) {
    private static final StackWalker WALKER = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);
    private static final Pattern NOT_THE_USERS = Pattern.compile("(dev\\.tweenery|javax?|jdk|sun|com\\.sun)\\..*");

    static CallSite here() {
        return new CallSite(WALKER.walk(
                stack -> stack.takeWhile(frame -> !frame.getClassName().startsWith("org.junit.platform."))
                        .toList()));
    }

    /** The stack from the user's innermost call outwards, or all of it if the user made none. */
    List<StackTraceElement> trace(@Nullable Class<?> testClass) {
        List<StackFrame> own = frames.stream()
                .dropWhile(frame -> !isUsers(frame.getDeclaringClass(), testClass))
                .toList();
        return (own.isEmpty() ? frames : own)
                .stream().map(StackFrame::toStackTraceElement).toList();
    }

    /** What was compiled along with the test is the user's, whatever its package. */
    private static boolean isUsers(Class<?> type, @Nullable Class<?> testClass) {
        return !NOT_THE_USERS.matcher(type.getName()).matches()
                || (testClass != null && type.getProtectionDomain().equals(testClass.getProtectionDomain()));
    }
}
