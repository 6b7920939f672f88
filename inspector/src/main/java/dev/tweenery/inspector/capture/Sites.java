package dev.tweenery.inspector.capture;

import dev.tweenery.frame.FrameSource;
import dev.tweenery.gesture.Drag;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the user's own code in a stack. */
final class Sites {
    private static final int DEPTH = 4;
    private static final Pattern LIBRARY = Pattern.compile(
            "(dev\\.tweenery(?!\\.examples|\\.cli\\.demo)|javax?|javafx|jdk|sun|com\\.sun|com\\.badlogic)\\.");

    private Sites() {}

    /** The user's innermost calls that have led here. */
    static List<String> here() {
        return StackWalker.getInstance()
                .walk(calls -> users(calls.filter(call -> !isLibrary(call.getClassName()))
                        .map(StackWalker.StackFrame::toStackTraceElement)));
    }

    /** Whether a drag has led here, with none of the user's code in between. */
    static boolean isInGesture() {
        return StackWalker.getInstance()
                .walk(calls -> calls.map(StackWalker.StackFrame::getClassName)
                        .takeWhile(Sites::isLibrary)
                        .anyMatch(type -> type.startsWith(Drag.class.getPackageName())));
    }

    /** The user's innermost calls, as a stack trace shows them. */
    static List<String> users(StackTraceElement[] stack) {
        return users(Arrays.stream(stack).filter(call -> !isLibrary(call.getClassName())));
    }

    private static boolean isLibrary(String type) {
        return LIBRARY.matcher(type).lookingAt();
    }

    private static List<String> users(Stream<StackTraceElement> calls) {
        return calls.filter(call -> call.getFileName() != null)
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
