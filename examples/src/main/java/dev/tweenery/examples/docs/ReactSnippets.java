package dev.tweenery.examples.docs;

import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.Animator;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.gdx.ReactActor;
import dev.tweenery.react.swing.ReactPanel;
import dev.tweenery.react.view.View;
import dev.tweenery.react.view.ViewLayer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.function.Consumer;
import javax.swing.JFrame;

/** The code in the guide to React Native components. */
final class ReactSnippets {
    private ReactSnippets() {}

    static void first(JFrame window) {
        ReactPanel panel = new ReactPanel(ScriptSource.file(Path.of("Greeting.jsx")), root -> {
            root.props(Map.of("user", "Ada"));
            root.event("onWave", arguments -> System.out.println("Ada waved"));
        });
        window.add(panel);
    }

    static ReactActor game(Stage stage, TextureAtlas atlas, AnimatedDouble health) {
        ScriptSource source = ScriptSource.file(Path.of("Hud.jsx"));
        ReactActor hud = new ReactActor(GdxAnimator.of(stage), source, root -> root.value("health", health));
        hud.addImages(atlas);
        hud.setFillParent(true);
        stage.addActor(hud);
        return hud;
    }

    static ReactRoot start(Animator animator, ViewLayer layer) {
        ReactRoot root = ReactRoot.builder(animator, ScriptSource.file(Path.of("App.jsx")))
                .size(360, 640, 2) // in points, with two pixels to a point
                .start(layer);
        return root;
    }

    static void offer(RootBuilder root, AnimatedDouble health) {
        root.value("health", health);
        root.function("bestScore", arguments -> 1200);
        root.component(HostComponent.of("Dissolve", Shader::new)
                .number("progress", 0, (shader, value) -> shader.progress = value)
                .color("edge", 0xFFFF8800, (shader, argb) -> shader.edge = argb));
    }

    static ScriptSource shipped(ClassLoader loader) {
        ScriptSource source = ScriptSource.resource(loader, "app.bundle");
        return source;
    }

    static void link(RootBuilder root, Consumer<URI> browser) {
        root.onOpenUrl("https", browser);
        root.initialUrl(URI.create("game://inventory"));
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
