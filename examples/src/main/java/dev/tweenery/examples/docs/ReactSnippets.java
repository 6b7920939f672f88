package dev.tweenery.examples.docs;

import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.view.View;
import dev.tweenery.react.view.ViewLayer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;

/** The code in the guide to React Native components. */
final class ReactSnippets {
    private ReactSnippets() {}

    static ReactRoot start(Animator animator, ViewLayer layer) {
        ReactRoot root = ReactRoot.builder(animator, ScriptSource.file(Path.of("App.jsx")))
                .size(360, 640, 2)
                .props(Map.of("user", "Ada"))
                .event("onSave", arguments -> System.out.println(arguments))
                .onError(error -> System.err.println(error)) // App.jsx:12: TypeError: ...
                .start(layer);
        return root;
    }

    static ReactRoot offer(Animator animator, ScriptSource source, ViewLayer layer, AnimatedDouble health) {
        HostComponent<Shader> dissolve = HostComponent.of("Dissolve", Shader::new)
                .number("progress", 0, (shader, value) -> shader.progress = value)
                .color("edge", 0xFFFF8800, (shader, argb) -> shader.edge = argb);

        ReactRoot root = ReactRoot.builder(animator, source)
                .component(dissolve)
                .value("health", health)
                .function("bestScore", arguments -> 1200)
                .start(layer);
        return root;
    }

    static ScriptSource shipped(ClassLoader loader) {
        ScriptSource source = ScriptSource.resource(loader, "app.bundle");
        return source;
    }

    static void link(Animator animator, ScriptSource source, ViewLayer layer, Consumer<URI> browser) {
        ReactRoot root = ReactRoot.builder(animator, source)
                .onOpenUrl("https", browser)
                .initialUrl(URI.create("game://inventory"))
                .start(layer);

        root.sendUrl(URI.create("game://quest/4"));
    }

    static void film(ManualFrameSource frames, ReactRoot root, Consumer<View> paint) {
        for (long time = 0; time < 2_000_000_000L; time += 20_000_000) {
            do {
                frames.stepTo(time);
            } while (root.settle());
            paint.accept(root.view());
        }
    }

    static final class Shader {
        double progress;
        int edge;
    }
}
