package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Outlet;
import dev.tweenery.engine.plan.Stage;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.PropWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a view up to date with its props. It writes them whole once, and then sorts them into those that have a
 * primitive setter, which become outlets, and the rest, which it goes on writing whole.
 */
final class ViewBinding<V> extends Output {
    private final PropsVertex props;
    private final V view;
    private final PropWriter<V> writer;
    private List<WholeProp> wholeProps = List.of();
    private boolean resolved;
    private boolean closed;

    ViewBinding(PropsVertex props, V view, PropWriter<V> writer) {
        super(props);
        this.props = props;
        this.view = Objects.requireNonNull(view, "view");
        this.writer = writer;
    }

    V view() {
        return view;
    }

    /** The props have changed shape. */
    void invalidate() {
        if (resolved) {
            resolved = false;
            wholeProps = List.of();
            replaceOutlets(List.of());
        }
    }

    @Override
    protected Stage stage() {
        return closed || (resolved && wholeProps.isEmpty()) ? Stage.NONE : Stage.WRITE;
    }

    @Override
    protected void update() {
        if (!resolved && !closed) {
            resolve();
        } else {
            for (int i = 0; i < wholeProps.size(); i++) {
                write(wholeProps.get(i));
            }
        }
    }

    @Override
    public void end() {
        closed = true;
        invalidate();
    }

    private void resolve() {
        List<Outlet> outlets = new ArrayList<>();
        List<WholeProp> rest = new ArrayList<>(0);
        props.entries().forEach((name, vertex) -> {
            WholeProp prop = new WholeProp(name, vertex);
            List<Outlet> direct = write(prop) ? outletsFor(name, vertex) : null;
            if (direct == null) {
                rest.add(prop);
            } else {
                outlets.addAll(direct);
            }
        });
        if (!closed) {
            resolved = true;
            wholeProps = rest;
            replaceOutlets(outlets);
        }
    }

    /** Says whether the view has the prop's value; one that it refuses must not keep the others from it. */
    private boolean write(WholeProp prop) {
        try {
            Object value = new Snapshot().of(prop.vertex);
            if (value != null && !closed && !value.equals(prop.last)) {
                prop.last = value;
                writer.set(view, prop.name, value);
            }
            return true;
        } catch (Throwable error) {
            plan().engine().report(error);
            return false;
        }
    }

    /** The outlets that together cover a prop, or null if the writer has no setter for some part of it. */
    private @Nullable List<Outlet> outletsFor(String name, Vertex vertex) {
        if (vertex instanceof NumberVertex) {
            ObjDoubleConsumer<V> setter = writer.numberSetter(view, name);
            return setter == null ? null : List.of(new Outlet(vertex, view, setter));
        }
        if (vertex instanceof ColorVertex) {
            ObjIntConsumer<V> setter = writer.colorSetter(view, name);
            return setter == null ? null : List.of(new Outlet(vertex, view, ColorVertex.<V>widen(setter)));
        }
        return vertex instanceof TransformVertex transform && name.equals("transform") ? outletsFor(transform) : null;
    }

    private @Nullable List<Outlet> outletsFor(TransformVertex transform) {
        List<Outlet> outlets = new ArrayList<>();
        for (int i = 0; i < transform.parts().size(); i++) {
            TransformVertex.Part part = transform.parts().get(i);
            if (part.fixed() != null) {
                continue;
            }
            if (!(transform.input(i) instanceof NumberVertex amount)) {
                return null;
            }
            ObjDoubleConsumer<V> setter = writer.transformSetter(view, i, part.operation());
            if (setter == null) {
                return null;
            }
            outlets.add(new Outlet(amount, view, setter));
        }
        return outlets;
    }

    private static final class WholeProp {
        final String name;
        final Vertex vertex;

        @Nullable
        Object last;

        WholeProp(String name, Vertex vertex) {
            this.name = name;
            this.vertex = vertex;
        }
    }
}
