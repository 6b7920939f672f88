package dev.tweenery.react;

import java.nio.file.Path;

/** Where a component's code is. The module's default export is the component, and its imports are found from there. */
public sealed interface ScriptSource {
    /** A JS, JSX, TS or TSX file. Messages name it as it is given here. */
    static ScriptSource file(Path path) {
        return new File(path);
    }

    /** A resource such as {@code "ui/Hud.jsx"}. In a named module, its folder must be open if it is a package. */
    static ScriptSource resource(ClassLoader loader, String name) {
        return new Resource(loader, name);
    }

    /** A file. */
    record File(Path path) implements ScriptSource {}

    /** A resource of a class loader. */
    record Resource(ClassLoader loader, String name) implements ScriptSource {}
}
