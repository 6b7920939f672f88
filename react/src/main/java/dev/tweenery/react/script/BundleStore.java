package dev.tweenery.react.script;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Modules in a bundle, which is the entry of another store. It is read on first use, on the script's thread. */
public final class BundleStore implements Store {
    private final Store holder;
    private @Nullable BundleIndex bundle;

    /** The bundle's file is all that is read from that store. */
    public BundleStore(Store holder) {
        this.holder = holder;
    }

    @Override
    public String entry() {
        return bundle().entry();
    }

    @Override
    public @Nullable String find(String path) {
        return bundle().has(path) ? path : null;
    }

    @Override
    public InputStream open(String path) throws IOException {
        return new ByteArrayInputStream(bundle().read(path));
    }

    @Override
    public String nameOf(String path) {
        return path.substring(1);
    }

    @Override
    public String links() {
        return bundle().links();
    }

    @Override
    public Set<Path> files() {
        return holder.files();
    }

    private BundleIndex bundle() {
        if (bundle == null) {
            String path = holder.find(holder.entry());
            if (path == null) {
                throw new Refusal("there is no such file");
            }
            try {
                bundle = new BundleIndex(() -> holder.open(path));
            } catch (IOException failure) {
                throw new Refusal("cannot read the bundle: " + failure);
            }
        }
        return bundle;
    }
}
