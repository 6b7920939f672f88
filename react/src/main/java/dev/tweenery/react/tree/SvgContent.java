package dev.tweenery.react.tree;

import dev.tweenery.react.svg.Element;
import dev.tweenery.react.svg.Scene;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Placement;
import dev.tweenery.shape.raster.Surface;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Ties an SVG element to the view that stands for it. The view of the outermost one shows them all. */
final class SvgContent implements Drawn, Element.Owner {
    static final String PREFIX = "svg:";

    private final ViewNode view;
    private final Element element;

    /** Null for an element that is outside any {@code Svg}. */
    private final @Nullable SvgContent root;

    private @Nullable DrawnPicture picture;
    private @Nullable Scene scene;
    private boolean reshaped = true;

    SvgContent(ViewNode view) {
        this.view = view;
        String name = view.typeName.substring(PREFIX.length());
        ViewNode parent = view.parent();
        if (name.equals("Root")) {
            root = this;
            picture = new DrawnPicture(view, this::draw);
        } else if (parent != null && parent.drawn instanceof SvgContent outer) {
            root = outer.root;
        } else {
            root = null;
            warn("the SVG element " + name + " is not shown, because its parent is no Svg or SVG element");
        }
        element = new Element(name, this);
    }

    @Override
    public boolean has(String name) {
        return element.has(name);
    }

    @Override
    public void set(String name, @Nullable Object value) {
        element.set(name, value);
        if (name.equals("id")) {
            childrenChanged();
        }
        changed();
    }

    @Override
    public void setNumber(String name, double value) {
        element.setNumber(name, value);
        changed();
    }

    @Override
    public boolean isPart() {
        return picture == null;
    }

    @Override
    public void changed() {
        if (root != null && root.picture != null) {
            root.picture.invalidate();
        }
    }

    @Override
    public void childrenChanged() {
        if (root != null) {
            root.reshaped = true;
        }
        changed();
    }

    @Override
    public @Nullable ViewNode partAt(double x, double y) {
        if (picture == null || picture.patches().isEmpty()) {
            return null;
        }
        var box = picture.bounds();
        Element found = scene().elementAt(x - box.left(), y - box.top(), box.width(), box.height());
        return found != null && found.owner() instanceof SvgContent part ? part.view : null;
    }

    @Override
    public @Nullable Picture picture() {
        return picture;
    }

    @Override
    public void dispose() {
        if (picture != null) {
            picture.free();
        }
    }

    @Override
    public Placement placement() {
        return view.placement();
    }

    @Override
    public boolean isSuspended() {
        return view.styles().flag(Key.SUSPENDED, false);
    }

    @Override
    public String pointerEvents() {
        return view.styles().text(Key.POINTER_EVENTS, "auto");
    }

    @Override
    public void warn(String message) {
        view.tree.warnOnce(message, view.place);
    }

    private void draw(Surface surface, double width, double height) {
        scene().draw(surface, width, height);
    }

    private Scene scene() {
        if (scene == null) {
            scene = new Scene(element, new Outlines(view.tree));
        }
        if (reshaped) {
            reshaped = false;
            link();
            scene.findIds();
        }
        return scene;
    }

    private void link() {
        List<Element> children = new ArrayList<>();
        for (ViewNode child : view.written()) {
            if (child.drawn instanceof SvgContent part && part.isPart()) {
                part.link();
                children.add(part.element);
            }
        }
        element.setChildren(children);
    }
}
