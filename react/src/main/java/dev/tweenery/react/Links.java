package dev.tweenery.react;

import java.net.URI;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A script opens a URL by calling the function that the application has exposed for its scheme. */
final class Links {
    private static final Pattern SCHEME = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]*");

    private Links() {}

    /** The name that {@code Linking} looks for. */
    static String functionName(String scheme) {
        if (!SCHEME.matcher(scheme).matches()) {
            throw new IllegalArgumentException("scheme must be a name such as https, but was \"" + scheme + '"');
        }
        return "Linking.openURL " + scheme.toLowerCase(Locale.ROOT);
    }

    /** A script can call it with anything, so the scheme is checked here. */
    static Function<List<@Nullable Object>, @Nullable Object> function(String scheme, Consumer<URI> opener) {
        return arguments -> {
            URI url = URI.create(arguments.size() == 1 && arguments.get(0) instanceof String text ? text : "");
            if (!scheme.equalsIgnoreCase(url.getScheme())) {
                throw new IllegalArgumentException('"' + url.toString() + "\" is not a URL of the scheme " + scheme);
            }
            opener.accept(url);
            return true;
        };
    }
}
