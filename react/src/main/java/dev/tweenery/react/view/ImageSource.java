package dev.tweenery.react.view;

import java.io.InputStream;

/** An image file that a script has loaded. There is one object for each, so it can be the key of a weak cache. */
public interface ImageSource {
    /** Its name, for messages. */
    String name();

    /** Its encoded bytes, which are already in memory. */
    InputStream open();
}
