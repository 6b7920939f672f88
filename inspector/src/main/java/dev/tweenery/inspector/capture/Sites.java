package dev.tweenery.inspector.capture;

import dev.tweenery.frame.FrameSource;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;

/** Finds the user's own code in a stack. */
final class Sites {
    private static final int DEPTH = 4;
    private static final Pattern LIBRARY = Pattern.compile(
            "(dev\\.tweenery(?!\\.examples|\\.cli\\.demo)|javax?|javafx|jdk|sun|com\\.sun|com\\.badlogic)\\.");

    private Sites() {}

    /** The user's innermost calls, as a stack trace shows them. */
    static List<String> users(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .filter(call -> !LIBRARY.matcher(call.getClassName()).lookingAt())
                .filter(call -> call.getFileName() != null)
                .limit(DEPTH)
                .map(call -> call.getClassName() + "." + call.getMethodName() + "(" + call.getFileName() + ":"
                        + call.getLineNumber() + ")")
                .toList();
    }

    /** The calls that a frame has made, without those that led to it, such as a game's loop. */
    static StackTraceElement[] withinFrame(StackTraceElement[] stack) {
        return Arrays.stream(stack)
                .takeWhile(call -> !call.getClassName().equals(FrameSource.class.getName()))
                .toArray(StackTraceElement[]::new);
    }
}
