package dev.tweenery.react.script;

import dev.tweenery.react.image.Asset;
import dev.tweenery.react.view.FontFile;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The changes that a script makes to its views. A {@code before} of 0 means at the end. */
public interface Mutations {
    /** Gives an image the id that props will name it by. Null takes the id away. */
    void defineImage(int id, @Nullable Asset asset);

    /** Makes a font usable under a name, besides its own. */
    void defineFont(String name, FontFile file);

    /** Adds a view to one that is already there. */
    void create(int tag, String type, int parent, int before, Map<String, @Nullable Object> props, Place place);

    /** Moves a view among its siblings. */
    void move(int tag, int before);

    /** Changes some props. Null takes one away. */
    void update(int tag, Map<String, @Nullable Object> props);

    /** Removes a view and all that is in it. */
    void remove(int tag);
}
