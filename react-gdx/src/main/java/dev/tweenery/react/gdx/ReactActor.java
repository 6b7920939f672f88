package dev.tweenery.react.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.files.FileHandle;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.WidgetGroup;
import com.badlogic.gdx.utils.Disposable;
import com.badlogic.gdx.utils.viewport.Viewport;
import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.engine.Scope;
import dev.tweenery.host.HostAnimator;
import dev.tweenery.react.EventChannel;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.view.NamedImage;
import dev.tweenery.react.view.View;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * An actor that shows a React Native component. Use it on the rendering thread, and {@link #dispose} of it there.
 *
 * <p>A point of the component is a unit of the stage. The script starts once the actor is on a stage and has a size, as
 * from {@code setFillParent(true)}. It sleeps, with its state, while the actor is off the stage. An actor that is dropped is
 * freed once it has been collected. A {@link HostComponent} whose objects are actors is drawn among the views.
 */
public final class ReactActor extends WidgetGroup implements Disposable {
    private final RootBuilder builder;
    /** That of the animator that it was given, of which only the clock is used. */
    private final Scope clockScope;

    private final Scope scope;
    private final GdxLayer layer;
    private final EventChannel channel = new EventChannel();
    private @Nullable ReactRoot root;
    private @Nullable StageInput input;
    private @Nullable StageKeys keys;
    private float fittedWidth;
    private float fittedHeight;
    private double fittedRatio;
    private boolean disposed;

    /** An actor with no props, which reports errors on standard error. */
    public ReactActor(Animator animator, ScriptSource source) {
        this(animator, source, root -> {});
    }

    /**
     * An actor with settings of your own.
     *
     * @param animator plays the component's animations; usually {@code GdxAnimator.of(stage)}
     * @param settings adds props, components, values, functions and handlers
     */
    public ReactActor(Animator animator, ScriptSource source, Consumer<RootBuilder> settings) {
        clockScope = HostAnimator.scopeOf(animator);
        clockScope.locate();
        scope = clockScope.engine().newScope();
        scope.place(clockScope.clock(), false);
        builder = ReactRoot.builder(new HostAnimator(scope), source);
        settings.accept(builder);
        builder.channel(channel);
        layer = new GdxLayer(this);
    }

    /**
     * Adds a TrueType or OpenType font, before the script starts. A text gets the nearest weight and slant of its family.
     *
     * @param family the {@code fontFamily} that selects it, or empty for texts that name none
     * @param weight from 100 to 900, where 400 is normal and 700 is bold
     */
    public void addFont(String family, int weight, boolean italic, FileHandle file) {
        if (!isOpen() || root != null) {
            throw new IllegalStateException("a font must be added before the actor first acts or is drawn");
        }
        layer.fonts.add(family, weight, italic, file);
    }

    /** Lets the script show a region of one of the game's textures as {@code {uri: name}}, at a pixel to a point. */
    public void addImage(String name, TextureRegion region) {
        addImage(name, region, 1);
    }

    /**
     * Lets the script show a region of one of the game's textures as {@code {uri: name}}. Add it before the script asks
     * for it. The texture stays the game's, and must outlive the views that show it.
     *
     * @param scale how many of its pixels a point has
     */
    public void addImage(String name, TextureRegion region, double scale) {
        NamedImage image = Regions.describe(region, Require.positive("scale", scale));
        if (layer.images.putIfAbsent(name, image) != null) {
            throw new IllegalArgumentException("there is already an image named " + name);
        }
    }

    /** Adds each region of an atlas by its name, at a pixel to a point. */
    public void addImages(TextureAtlas atlas) {
        addImages(atlas, 1);
    }

    /**
     * Adds each region of an atlas by its name. One with an index is {@code name_index}, and the first of those is also
     * {@code name}, as for {@link TextureAtlas#findRegion(String)}.
     *
     * @param scale how many of its pixels a point has
     */
    public void addImages(TextureAtlas atlas, double scale) {
        Map<String, TextureRegion> regions = new LinkedHashMap<>();
        for (TextureAtlas.AtlasRegion region : atlas.getRegions()) {
            regions.putIfAbsent(region.name, region);
            if (region.index >= 0) {
                regions.putIfAbsent(region.name + "_" + region.index, region);
            }
        }
        regions.forEach((name, region) -> addImage(name, region, scale));
    }

    /** Renders the component with these props in place of the last, now or when it starts. */
    public void setProps(Map<String, ?> props) {
        if (root == null) {
            builder.props(new LinkedHashMap<>(props));
        } else {
            root.setProps(props);
        }
    }

    /**
     * Sends an event to the script's {@code useHostEvent} listeners, now or when it starts.
     *
     * @return false if it was refused, because {@link EventChannel#CAPACITY} events are waiting
     */
    public boolean send(String name, @Nullable Object payload) {
        return isOpen() && channel.send(name, payload);
    }

    /** The running component, for reloading it or reading its views. The actor closes it. */
    public Optional<ReactRoot> root() {
        return Optional.ofNullable(root);
    }

    @Override
    public void act(float delta) {
        catchUp();
        if (keys != null) {
            keys.act(delta);
        }
        super.act(delta);
    }

    @Override
    public void draw(Batch batch, float parentAlpha) {
        catchUp();
        if (root != null) {
            applyTransform(batch, computeTransform());
            layer.canvas.paint(root.view(), batch, fittedRatio, parentAlpha * getColor().a);
            resetTransform(batch);
        }
        super.draw(batch, parentAlpha);
    }

    /** Only the views that use the pointer are hit, so the rest of the screen still belongs to the game. */
    @Override
    @SuppressWarnings("ReferenceEquality")
    public @Nullable Actor hit(float x, float y, boolean touchable) {
        Actor found = super.hit(x, y, touchable);
        if (found != this) {
            return found;
        }
        View view = root == null ? null : root.viewAt(x, getHeight() - y);
        if (view == null) {
            return null;
        }
        Actor inner = view.attachment() instanceof Slot slot ? slot.hitContent(x, y, touchable) : null;
        return inner == null && view.catchesPointer() ? this : inner;
    }

    /** Stops the script, frees its textures, fonts and shaders, and leaves the stage. A second call does nothing. */
    @Override
    public void dispose() {
        if (isOpen()) {
            disposed = true;
            remove();
            if (root != null) {
                root.close();
                root = null;
                input = null;
                keys = null;
            }
            clearListeners();
            layer.dispose();
        }
    }

    @Override
    protected void setStage(@Nullable Stage stage) {
        if (stage == null && root != null) {
            root.pointerCancel();
        }
        super.setStage(stage);
        place();
        if (keys != null) {
            keys.setStage(stage);
        }
    }

    /** scene2d says nothing when an actor is hidden, so each frame looks too. */
    private void place() {
        clockScope.locate();
        scope.place(getStage() == null ? null : clockScope.clock(), ascendantsVisible());
    }

    private boolean isOpen() {
        scope.checkThread();
        return !disposed;
    }

    private void fit() {
        validate();
        Stage stage = getStage();
        double ratio = stage == null || disposed ? 0 : pixelRatio(stage.getViewport());
        boolean changed = getWidth() != fittedWidth || getHeight() != fittedHeight || ratio != fittedRatio;
        // A minimised window has no size, and the script should keep the layout that it had.
        if (!changed || !(ratio > 0 && getWidth() > 0 && getHeight() > 0)) {
            return;
        }
        fittedWidth = getWidth();
        fittedHeight = getHeight();
        fittedRatio = ratio;
        if (root == null) {
            root = builder.size(fittedWidth, fittedHeight, ratio).start(layer);
            input = new StageInput(this, root);
            addListener(input);
            keys = new StageKeys(this, root);
        } else {
            root.resize(fittedWidth, fittedHeight, ratio);
        }
    }

    /** Leaves out zoom and scale, so that animating them neither lays the views out nor makes new glyphs. */
    private static double pixelRatio(Viewport viewport) {
        double pixels =
                (double) viewport.getScreenHeight() * Gdx.graphics.getBackBufferHeight() / Gdx.graphics.getHeight();
        return pixels > 0 ? Math.max(0.001, Math.min(1000, pixels / viewport.getWorldHeight())) : 0;
    }

    /** A paused game may draw its stage and never have it act, so both do this. */
    private void catchUp() {
        place();
        fit();
        if (input != null) {
            input.endFrame();
        }
    }
}
