package dev.tweenery.engine.plan;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Engine;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.node.InterpolationVertex;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.jqwik.api.ForAll;
import org.junit.jupiter.api.Test;

/** Holds the incrementally kept plan against colouring the whole graph anew on every frame. */
class PlanTest {
    @net.jqwik.api.Property(seed = "42", tries = 400)
    void updatesWhatPlainColouringWouldOnceAndParentsFirst(@ForAll long seed) {
        Random random = new Random(seed);
        World world = new World();
        // The colour counter wraps round during most tries.
        world.plan.colouring.counter = (random.nextBoolean() ? 0 : Integer.MIN_VALUE) - 2 * random.nextInt(40);
        for (int frame = 0; frame < 60; frame++) {
            for (int edits = random.nextInt(8); edits > 0; edits--) {
                world.edit(random);
            }
            world.check(random.nextInt(5) == 0 ? world.any(random) : null);
            if (random.nextInt(10) == 0) {
                world.plan.settle();
            }
        }
    }

    @Test
    void anEdgeThatWouldCloseACycleIsRefusedWithThePath() {
        World world = new World();
        Model a = world.create();
        Model b = world.create();
        Model c = world.create();
        world.connect(a, b);
        world.connect(b, c);
        assertThat(world.plan.wiring().connect(c.vertex, a.vertex)).containsExactly(a.vertex, b.vertex, c.vertex);
        assertThat(c.vertex.children()).isEmpty();
    }

    /** A vertex, and beside it the same node as the plain algorithm sees it. */
    private static final class Model {
        final List<Model> parents = new ArrayList<>();
        Vertex vertex;
        boolean straight;
        double own;
        double expected;
    }

    private static final class World {
        final Clock clock = Engine.standAlone(new ManualFrameSource());
        final Scope scheduler = clock.scope();
        final Plan plan = scheduler.engine().plan();
        final List<Model> models = new ArrayList<>();
        final Set<Model> dirty = new HashSet<>();
        final Set<Model> driven = new LinkedHashSet<>();
        final List<Model> updated = new ArrayList<>();

        World() {
            scheduler.setErrorHandler(error -> updated.add(null));
        }

        Model create() {
            Model model = new Model();
            return add(model, new Vertex(plan) {
                @Override
                protected Stage stage() {
                    return Stage.COMPUTE;
                }

                @Override
                protected void update() {
                    updated.add(model);
                    store(model.own
                            + model.parents.stream()
                                    .mapToDouble(parent -> parent.vertex.current())
                                    .sum());
                }
            });
        }

        private Model add(Model model, Vertex vertex) {
            model.vertex = vertex;
            plan.wiring().manage(vertex);
            models.add(model);
            dirty.add(model);
            return model;
        }

        void connect(Model parent, Model child) {
            boolean closesCycle = reached(Set.of(child)).contains(parent);
            assertThat(plan.wiring().connect(parent.vertex, child.vertex).isEmpty())
                    .isEqualTo(!closesCycle);
            if (!closesCycle) {
                child.parents.add(parent);
                dirty.add(child);
            }
        }

        void edit(Random random) {
            if (models.size() < 2) {
                create();
                return;
            }
            Model a = models.get(random.nextInt(models.size()));
            Model b = models.get(random.nextInt(models.size()));
            switch (a.straight ? 10 : random.nextInt(11)) {
                case 0 -> create();
                case 1 -> {
                    Model line = new Model();
                    line.straight = true;
                    connect(b, add(line, new InterpolationVertex(plan, b.vertex, InputRange.of(0, 2), 0, -1)));
                }
                case 2, 3, 4 -> connect(b, a);
                case 5 -> {
                    Model parent = a.parents.isEmpty() ? b : a.parents.get(random.nextInt(a.parents.size()));
                    boolean existed = a.parents.remove(parent);
                    assertThat(plan.wiring().disconnect(parent.vertex, a.vertex))
                            .isEqualTo(existed);
                    if (existed) {
                        dirty.add(a);
                    }
                }
                case 6, 7 -> driven.add(a);
                case 8 -> driven.remove(driven.isEmpty() ? a : driven.iterator().next());
                case 9 -> change(a);
                default -> {
                    if (random.nextInt(4) == 0) {
                        drop(a);
                    }
                }
            }
        }

        private void drop(Model model) {
            if (models.stream().anyMatch(other -> other.straight && other.parents.contains(model))) {
                return;
            }
            plan.wiring().drop(model.vertex);
            models.remove(model);
            driven.remove(model);
            dirty.remove(model);
            model.parents.clear();
            models.forEach(other -> other.parents.removeIf(parent -> parent == model));
        }

        private void change(Model model) {
            model.own++;
            plan.touch(model.vertex);
            dirty.add(model);
        }

        private Set<Model> reached(Set<Model> roots) {
            Set<Model> reached = new HashSet<>(roots);
            for (boolean grew = true; grew; ) {
                grew = false;
                for (Model model : models) {
                    grew |= !Collections.disjoint(model.parents, reached) && reached.add(model);
                }
            }
            return reached;
        }

        /** The plain algorithm: paint all that is reached, then release each node when its painted parents are done. */
        private List<Model> colourFromScratch(Set<Model> roots) {
            Set<Model> waiting = reached(roots);
            List<Model> order = new ArrayList<>();
            while (!waiting.isEmpty()) {
                List<Model> free = waiting.stream()
                        .filter(model -> Collections.disjoint(model.parents, waiting))
                        .toList();
                free.forEach(waiting::remove);
                order.addAll(free);
            }
            return order;
        }

        Model any(Random random) {
            List<Model> plain = models.stream().filter(model -> !model.straight).toList();
            return plain.isEmpty() ? create() : plain.get(random.nextInt(plain.size()));
        }

        /** Runs a frame, or else changes and flushes one vertex, which leaves all else that is dirty waiting. */
        void check(Model flushed) {
            if (flushed == null) {
                driven.forEach(this::change);
            } else {
                flushed.own++;
            }
            List<Model> order = colourFromScratch(flushed == null ? dirty : Set.of(flushed));
            for (Model model : order) {
                double sum = model.parents.stream()
                        .mapToDouble(parent -> parent.expected)
                        .sum();
                model.expected = model.straight ? -sum / 2 : model.own + sum;
            }
            updated.clear();
            if (flushed != null) {
                plan.flush(List.of(flushed.vertex), () -> plan.touch(flushed.vertex));
            } else {
                dirty.clear();
                plan.propagate(clock);
                plan.write();
                plan.notifyWatchers();
            }
            assertThat(updated).doesNotContainNull();
            assertThat(updated.stream().filter(models::contains))
                    .containsExactlyInAnyOrderElementsOf(
                            order.stream().filter(model -> !model.straight).toList());
            for (Model model : models) {
                assertThat(model.vertex.current()).isCloseTo(model.expected, within(0.0));
            }
        }
    }
}
