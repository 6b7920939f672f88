package dev.tweenery.engine.plan;

import dev.tweenery.engine.Scope;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A node as the plan sees it. Its <em>inputs</em> are what it reads, and its <em>edges</em> say when. The Java API keeps
 * the two alike while the node is observed; React Native's protocol sends them separately.
 */
public abstract class Vertex extends Entry {
    static final int INACTIVE = -1;
    static final int NONE = -1;

    private static final Vertex[] NO_INPUTS = {};

    final Plan plan;

    @Nullable
    Vertex[] inputs;

    @Nullable
    Edge firstOut;

    /** The last of its edges out that {@linkplain #feedsMemory lead to a memory}. */
    @Nullable
    Edge lastToMemory;

    @Nullable
    Edge firstIn;

    /** Its number, while no slot holds that. */
    double number;

    int slot = NONE;
    int pins;

    /** The sources that are sampled before it is read. */
    Vertex[] samples = Samples.NONE;

    /** The plan's version when a read last computed it. */
    long readAt;

    /** Whether it has taken a step that what has a memory below it has not seen. */
    boolean uncounted;

    /** Its place among the plan's seeds. */
    int seed = NONE;

    /** The longest way to it from a seed. */
    int level = INACTIVE;

    int colour;
    int waitingParents;

    /** Whether it waits to be coloured again. */
    boolean changed;

    /** Whether its edges are in place. */
    boolean attached;

    /** Whether it, or something below it, depends on every step of its inputs. */
    boolean feedsMemory;

    /** Whether it is wired by hand, so that its edges stay when nothing observes it. */
    boolean held;
    /** Whether it is wired by hand and has no number until it is first computed. */
    boolean blank;

    /** Creates a vertex with no edges. An input may be null until it is known. */
    protected Vertex(Plan plan, @Nullable Vertex... inputs) {
        this.plan = plan;
        this.inputs = inputs.length == 0 ? NO_INPUTS : inputs;
        for (Vertex input : inputs) {
            samples = Samples.with(samples, input);
        }
    }

    /** The plan that it belongs to. */
    public final Plan plan() {
        return plan;
    }

    /** The number that it last computed, if it is of a kind that has one. */
    public final double current() {
        return slot == NONE ? number : plan.slots.values[slot];
    }

    /** The longest way to it from a value that is moving, which is its turn in a frame; negative while it is idle. */
    public final int level() {
        return level;
    }

    /** How many inputs it reads. */
    public final int inputCount() {
        return inputs.length;
    }

    /** One of its inputs, if known. */
    public final @Nullable Vertex input(int index) {
        return inputs[index];
    }

    /** Changes an input of a vertex that is {@linkplain Wiring#manage wired by hand}. */
    public final void setInput(int index, @Nullable Vertex input) {
        inputs[index] = input;
        reshape();
    }

    /** The vertices that its update causes to update, once for each edge. */
    public final List<Vertex> children() {
        List<Vertex> children = new ArrayList<>();
        for (Edge edge = firstOut; edge != null; edge = edge.nextOut) {
            children.add(edge.child);
        }
        return children;
    }

    /** The vertices whose update causes its own, once for each edge, newest first. */
    public final List<Vertex> parents() {
        List<Vertex> parents = new ArrayList<>();
        for (Edge edge = firstIn; edge != null; edge = edge.nextIn) {
            parents.add(edge.parent);
        }
        return parents;
    }

    /** The scope whose frames should carry its changes, if it has one. */
    protected @Nullable Scope home() {
        return null;
    }

    /** When it has work to do. */
    protected abstract Stage stage();

    /** Whether its number depends on how often it has been updated, so that reading it must not update it. */
    protected boolean hasMemory() {
        return false;
    }

    /** Whether something below it depends on every number that it takes. */
    protected final boolean feedsMemory() {
        return feedsMemory;
    }

    /** Has it {@linkplain #sample sampled} whenever it, or anything below it, is read. Call this in the constructor. */
    protected final void sampleOnRead() {
        samples = new Vertex[] {this};
    }

    /** Looks for a change that nothing has announced. */
    protected void sample() {}

    /** Does its work. */
    protected void update() {}

    /** Takes its places in the plan, on becoming active. */
    protected void join() {
        plan.enlist(this);
    }

    /** Gives up its places in the plan. */
    protected void leave() {
        leaveBucket();
    }

    /** Does outside a frame's sweep what its places in the plan would do. */
    protected void updateAlone() {
        update();
    }

    /** Called when its inputs or the edges into it have been changed by hand. */
    protected void reshape() {
        plan.recolour(this);
        plan.touch(this);
    }

    /** Called when it gains its edges because something observes it, or loses them again. */
    protected void observed(boolean observed) {}

    /** An input's number, or zero if the input is not known. */
    protected final double read(int index) {
        Vertex input = inputs[index];
        return input == null ? 0 : input.current();
    }

    /** Stores its number. */
    protected final void store(double value) {
        if (slot == NONE) {
            number = value;
        } else {
            plan.slots.values[slot] = value;
        }
    }

    /** Says whether {@link Plan#storeAll} may store its number and mark it, without calling it, for as long as it can. */
    protected final void allowShortcut(boolean allowed) {
        plan.seeds.setShortcut(this, allowed);
    }

    /**
     * Stores a source's next number, and has what is below it updated in the coming frame.
     *
     * @param alone whether what has a memory must count this change by itself, and not with the others of a frame
     */
    protected final void change(double value, boolean alone) {
        plan.change(this, value, alone);
    }

    /** Has what is below it updated in the coming frame. */
    protected final void changedOutside() {
        if (firstOut != null) {
            plan.touch(this);
        }
    }
}
