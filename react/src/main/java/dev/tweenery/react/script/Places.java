package dev.tweenery.react.script;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Finds the user's own line in the text of a stack. Any thread may ask. */
final class Places {
    private static final Pattern FRAME = Pattern.compile("(?m)^ *at (.+):(\\d{1,9}):\\d+\\)?$");
    private static final Pattern IN_PACKAGE = Pattern.compile("(?:.*/)?node_modules/((?:@[^/]+/)?[^/]+)/(.+)");

    private final Set<String> modules = ConcurrentHashMap.newKeySet();

    void addModule(String name) {
        modules.add(name);
    }

    /** The innermost call in the user's own files, or failing that in a package. */
    Place find(String stack) {
        Place inPackage = Place.NOWHERE;
        for (Matcher frame = FRAME.matcher(stack); frame.find(); ) {
            String module = moduleIn(frame.group(1));
            if (module != null) {
                Place place = new Place(module, Integer.parseInt(frame.group(2)));
                if (!module.contains("node_modules")) {
                    return place;
                }
                inPackage = inPackage.equals(Place.NOWHERE) ? place : inPackage;
            }
        }
        return inPackage;
    }

    /** Adds to a message the package that it arose in, if the innermost call of a stack is in one. */
    String blame(String message, String stack) {
        for (Matcher frame = FRAME.matcher(stack); frame.find(); ) {
            String module = moduleIn(frame.group(1));
            if (module != null) {
                Matcher file = IN_PACKAGE.matcher(module.replace('\\', '/'));
                return file.matches() && !message.contains("which " + file.group(1) + " needs")
                        ? message + " (in the package " + file.group(1) + ", at " + file.group(2) + ":" + frame.group(2)
                                + ")"
                        : message;
            }
        }
        return message;
    }

    static String frame(Place place) {
        return "\n    at " + place.file() + ":" + place.line() + ":1";
    }

    /** A frame is "file" or "function (file", and a file's name may have brackets of its own. */
    private @Nullable String moduleIn(String frame) {
        for (int start = 0; ; start++) {
            if (modules.contains(frame.substring(start))) {
                return frame.substring(start);
            }
            start = frame.indexOf('(', start);
            if (start < 0) {
                return null;
            }
        }
    }
}
