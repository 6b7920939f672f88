package dev.tweenery.react.script;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Modules among a class loader's resources. */
public record ResourceStore(ClassLoader loader, String name) implements Store {
    @Override
    public String entry() {
        return name.startsWith("/") ? name : "/" + name;
    }

    @Override
    public @Nullable String find(String path) {
        Deque<String> steps = new ArrayDeque<>();
        for (String step : path.split("[/\\\\]", -1)) {
            if (step.equals("..")) {
                if (steps.pollLast() == null) {
                    return null;
                }
            } else if (!step.isEmpty() && !step.equals(".")) {
                steps.add(step);
            }
        }
        String resource = String.join("/", steps);
        return loader.getResource(resource) == null ? null : "/" + resource;
    }

    @Override
    public InputStream open(String path) throws IOException {
        InputStream in = loader.getResourceAsStream(nameOf(path));
        if (in == null) {
            throw new FileNotFoundException(nameOf(path));
        }
        return in;
    }

    @Override
    public String nameOf(String path) {
        return path.substring(1);
    }
}
