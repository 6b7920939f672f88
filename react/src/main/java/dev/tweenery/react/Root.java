package dev.tweenery.react;

import dev.tweenery.check.Require;
import dev.tweenery.react.input.Fields;
import dev.tweenery.react.input.Focus;
import dev.tweenery.react.input.Keyboard;
import dev.tweenery.react.keyboard.FocusDirection;
import dev.tweenery.react.keyboard.FocusHost;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.tree.ViewNode;
import dev.tweenery.react.view.View;
import dev.tweenery.react.view.ViewLayer;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Routes the pointer and the keys to a root's views. All else that is asked of a root goes to its {@link Mounter}. */
final class Root implements ReactRoot {
    private final Mounter mounter;
    private final Focus focus;
    private final Keyboard keyboard;
    private final Fields fields;

    Root(RootBuilder builder, ViewLayer layer) {
        mounter = new Mounter(builder, layer);
        focus = mounter.focus;
        keyboard = mounter.keyboard;
        fields = mounter.fields;
    }

    @Override
    public View view() {
        return mounter.view();
    }

    @Override
    public boolean isLoaded() {
        return mounter.isLoaded();
    }

    @Override
    public void resize(double width, double height, double pixelRatio) {
        mounter.resize(width, height, pixelRatio);
    }

    @Override
    public void setProps(Map<String, ?> props) {
        mounter.setProps(props);
    }

    @Override
    public void sendUrl(URI url) {
        if (mounter.isOpen()) {
            bridge().script.send("deviceEvent", "url", Map.of("url", url.toString()));
        }
    }

    @Override
    public boolean send(String name, @Nullable Object payload) {
        return mounter.send(name, payload);
    }

    @Override
    public boolean pointerDown(double x, double y) {
        if (!takesInput(x, y)) {
            return false;
        }
        fields.down(bridge().pointer.hit(x, y), x, y, bridge().nanos(), keyboard.isDown("Shift"));
        return shown(bridge().pointer.down(x, y));
    }

    @Override
    public boolean pointerMove(double x, double y) {
        if (!takesInput(x, y)) {
            return false;
        }
        fields.move(x, y);
        return shown(bridge().pointer.move(x, y));
    }

    @Override
    public boolean pointerUp(double x, double y) {
        if (!takesInput(x, y)) {
            return false;
        }
        fields.move(x, y);
        fields.up();
        return shown(bridge().pointer.up(x, y));
    }

    @Override
    public boolean pointerDown(double x, double y, long nanos) {
        return mounter.isOpen() && bridge().touchClock.at(nanos, true, () -> pointerDown(x, y));
    }

    @Override
    public boolean pointerMove(double x, double y, long nanos) {
        return mounter.isOpen() && bridge().touchClock.at(nanos, false, () -> pointerMove(x, y));
    }

    @Override
    public boolean pointerUp(double x, double y, long nanos) {
        return mounter.isOpen() && bridge().touchClock.at(nanos, false, () -> pointerUp(x, y));
    }

    @Override
    public boolean contextMenu(double x, double y) {
        return takesInput(x, y) && keyboard.contextMenu(bridge().pointer.hit(x, y), x, y);
    }

    @Override
    public boolean claimsPointer() {
        return mounter.takesInput() && bridge().pointer.isClaimed();
    }

    @Override
    public void pointerCancel() {
        if (takesInput(0, 0)) {
            fields.up();
            bridge().pointer.cancel();
        }
    }

    @Override
    public boolean wheel(double x, double y, double deltaX, double deltaY, boolean notches) {
        return wheel(x, y, deltaX, deltaY, notches, bridge().nanos() / 1_000_000);
    }

    @Override
    public boolean wheel(double x, double y, double deltaX, double deltaY, boolean notches, long millis) {
        Require.finite("deltaX", deltaX);
        Require.finite("deltaY", deltaY);
        return takesInput(x, y)
                && shown(fields.wheel(bridge().pointer.hit(x, y), deltaY)
                        || bridge().pointer.wheel(x, y, deltaX, deltaY, notches, millis));
    }

    @Override
    public void focus() {
        if (mounter.isOpen()) {
            focus.give();
            mounter.show();
        }
    }

    @Override
    public void focus(FocusDirection from) {
        Objects.requireNonNull(from, "from");
        if (mounter.isOpen()) {
            focus.seek();
            if (mounter.takesInput()) {
                focus.moveToEnd(from);
            }
            mounter.show();
        }
    }

    @Override
    public void blur() {
        if (mounter.isOpen()) {
            focus.take();
            mounter.show();
        }
    }

    @Override
    public boolean hasFocus() {
        return mounter.isOpen() && focus.isActive();
    }

    @Override
    public @Nullable View focusedView() {
        return mounter.takesInput() ? focus.view() : null;
    }

    @Override
    public boolean moveFocus(FocusDirection direction) {
        Objects.requireNonNull(direction, "direction");
        return mounter.takesInput() && shown(focus.move(direction));
    }

    @Override
    public boolean keyDown(KeyPress key) {
        Objects.requireNonNull(key, "key");
        return mounter.takesInput() && shown(keyboard.down(key));
    }

    @Override
    public boolean keyUp(KeyPress key) {
        Objects.requireNonNull(key, "key");
        return mounter.isOpen() && shown(keyboard.up(key));
    }

    @Override
    public void keyCancel() {
        if (mounter.isOpen()) {
            keyboard.cancel();
        }
    }

    @Override
    public boolean type(String text) {
        Objects.requireNonNull(text, "text");
        return mounter.takesInput() && shown(keyboard.type(text));
    }

    @Override
    public boolean back() {
        return mounter.takesInput() && keyboard.back();
    }

    @Override
    public boolean perform(View view, String action) {
        Objects.requireNonNull(action, "action");
        return mounter.takesInput() && view instanceof ViewNode node && shown(keyboard.perform(node, action));
    }

    @Override
    public void setFocusHost(FocusHost host) {
        focus.setHost(Objects.requireNonNull(host, "host"));
    }

    @Override
    public @Nullable View viewAt(double x, double y) {
        return takesInput(x, y) ? bridge().pointer.hit(x, y) : null;
    }

    @Override
    public boolean settle() {
        return mounter.settle();
    }

    @Override
    public boolean isIdle() {
        return mounter.isIdle();
    }

    @Override
    public void reload() {
        mounter.reload();
    }

    @Override
    public Set<Path> files() {
        return bridge().files();
    }

    @Override
    public void close() {
        mounter.close();
    }

    private boolean shown(boolean used) {
        mounter.show();
        return used;
    }

    private boolean takesInput(double x, double y) {
        Require.finite("x", x);
        Require.finite("y", y);
        return mounter.takesInput();
    }

    private Bridge bridge() {
        return mounter.bridge();
    }
}
