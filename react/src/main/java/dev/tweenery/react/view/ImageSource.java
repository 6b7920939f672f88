package dev.tweenery.react.view;

import java.io.IOException;
import java.io.InputStream;

/** An image file that a script has loaded. There is one object for each, so it can be the key of a weak cache. */
public interface ImageSource {
    /** Its name, for messages. */
    String name();

    /** Reads its encoded bytes afresh. Any thread may call this. */
    InputStream open() throws IOException;
}
