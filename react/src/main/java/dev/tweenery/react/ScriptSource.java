package dev.tweenery.react;

import dev.tweenery.react.script.Bundle;
import dev.tweenery.react.script.BundleStore;
import dev.tweenery.react.script.FileStore;
import dev.tweenery.react.script.ResourceStore;
import dev.tweenery.react.script.Store;
import java.nio.file.Path;
import java.util.Objects;
import java.util.function.Supplier;

/** Where a component's code is. The module's default export is the component, and its imports are found from there. */
public final class ScriptSource {
    private final String name;
    private final Supplier<Store> stores;

    private ScriptSource(String name, Supplier<Store> stores) {
        this.name = name;
        this.stores = Bundle.isNamed(name) ? () -> new BundleStore(stores.get()) : stores;
    }

    /** A JS, JSX, TS or TSX file, or a {@code .bundle} that {@link Bundler} has made. Messages name it as it is given here. */
    public static ScriptSource file(Path path) {
        return new ScriptSource(path.toString(), () -> new FileStore(path));
    }

    /**
     * A resource such as {@code "ui/Hud.jsx"} or {@code "hud.bundle"}. In a named module, its folder must be open if it
     * is a package.
     */
    public static ScriptSource resource(ClassLoader loader, String name) {
        Objects.requireNonNull(loader, "loader");
        return new ScriptSource(Objects.requireNonNull(name, "name"), () -> new ResourceStore(loader, name));
    }

    Store newStore() {
        return stores.get();
    }

    /** The path or the name that it was given. */
    @Override
    public String toString() {
        return name;
    }
}
