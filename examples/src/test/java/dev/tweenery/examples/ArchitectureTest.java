package dev.tweenery.examples;

import static com.tngtech.archunit.base.DescribedPredicate.describe;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noFields;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import java.lang.module.ModuleDescriptor.Requires;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.Timer;
import java.util.concurrent.Executors;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** For each library, all the others that it may use. Some may not exist. */
    private static final Map<String, Set<String>> MAY_USE = Map.ofEntries(
            Map.entry("core", Set.of()),
            Map.entry("native-driver", Set.of("core")),
            Map.entry("testing", Set.of("core")),
            Map.entry("swing", Set.of("core")),
            Map.entry("javafx", Set.of("core")),
            Map.entry("gdx", Set.of("core")),
            Map.entry("shapes", Set.of("core")),
            Map.entry("lottie", Set.of("core", "shapes")),
            Map.entry("vector-swing", Set.of("core", "shapes", "lottie", "swing")),
            Map.entry("vector-javafx", Set.of("core", "shapes", "lottie", "javafx")),
            Map.entry("vector-gdx", Set.of("core", "shapes", "lottie", "gdx")),
            Map.entry("inspector", Set.of("core", "native-driver")),
            Map.entry("react", Set.of("core", "native-driver", "shapes", "lottie")),
            Map.entry(
                    "react-swing",
                    Set.of("core", "native-driver", "shapes", "lottie", "react", "swing", "vector-swing")),
            Map.entry("react-gdx", Set.of("core", "native-driver", "shapes", "lottie", "react", "gdx", "vector-gdx")));

    /** A converter is given no object on which to keep the weak table from a shape's key back to the shape. */
    private static final String SHAPE_KEYS = "dev.tweenery.shape.ShapeConverter";

    private static final String ROOT = "(root)";

    /** The packages of core, lowest first. A package may use its own row and those before it. */
    private static final List<Set<String>> CORE_LAYERS = List.of(
            Set.of("check", "interpolation"),
            Set.of("curve", "physics", "color", "geometry"),
            Set.of("frame"),
            Set.of("animation"),
            Set.of("motion"),
            Set.of("engine"),
            Set.of("graph", "controller"),
            Set.of("timeline", "gesture", "transition"),
            Set.of(ROOT, "host"));

    private final JavaClasses core = Library.core().classes();

    @Test
    void aLibraryUsesOnlyTheLibrariesBelowIt() {
        for (Library library : Library.ALL) {
            assertThat(MAY_USE).containsKey(library.folder());
            for (Library other : Library.ALL) {
                if (!other.equals(library) && !MAY_USE.get(library.folder()).contains(other.folder())) {
                    noClasses()
                            .should()
                            .dependOnClassesThat(describe(
                                    "are in " + other.folder(),
                                    type -> other.classes().contain(type.getName())))
                            .check(library.classes());
                }
            }
        }
    }

    @Test
    void aPackageOfCoreUsesNoHigherLayer() {
        assertThat(core)
                .filteredOn(type -> layer(type) < 0)
                .as("classes in a package that has no layer")
                .isEmpty();
        assertThat(core.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> layer(use.getTargetClass()) > layer(use.getOriginClass()))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    @Test
    void thePackagesOfCoreFormNoCycle() {
        slices().matching("dev.tweenery.(*)..").should().beFreeOfCycles().check(core);
    }

    @Test
    void theGraphAndTheControllerDoNotKnowEachOther() {
        noClasses()
                .that()
                .resideInAPackage("..graph..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..controller..")
                .allowEmptyShould(true)
                .check(core);
        noClasses()
                .that()
                .resideInAPackage("..controller..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("..graph..")
                .allowEmptyShould(true)
                .check(core);
    }

    /** The compiler holds the classes to what the descriptor says. */
    @Test
    void coreNeedsOnlyJavaBase() {
        assertThat(Library.core().descriptor().requires())
                .filteredOn(requires -> !(Set.of("org.jspecify", "jdk.jfr").contains(requires.name())
                        && requires.modifiers().contains(Requires.Modifier.STATIC)))
                .extracting(Requires::name)
                .containsExactly("java.base");
    }

    @Test
    void aGamesShapesAndLottieFilesNeedNoAwt() {
        assertThat(Library.ALL)
                .filteredOn(library -> Set.of("shapes", "lottie", "vector-gdx").contains(library.folder()))
                .hasSize(3)
                .flatExtracting(library -> library.descriptor().requires())
                .extracting(Requires::name)
                .doesNotContain("java.desktop", "java.se");
    }

    @Test
    void coreStartsNoThread() {
        noClasses()
                .should()
                .accessTargetWhere(describe("it can start a thread", ArchitectureTest::startsThread))
                .check(core);
    }

    @Test
    void noLibraryHasMutableStaticState() {
        for (Library library : Library.ALL) {
            fields().that()
                    .areStatic()
                    .and()
                    .areNotDeclaredIn(SHAPE_KEYS)
                    .should()
                    .beFinal()
                    .allowEmptyShould(true)
                    .check(library.classes());
            noFields()
                    .that()
                    .areStatic()
                    .and()
                    .doNotHaveModifier(JavaModifier.SYNTHETIC)
                    .and()
                    // libGDX has no object on which a rendering thread's engine could be kept.
                    .doNotHaveFullName("dev.tweenery.gdx.RenderThread.CURRENT")
                    .and()
                    .areNotDeclaredIn(SHAPE_KEYS)
                    .should()
                    .haveRawType(describe("that exists to be changed", ArchitectureTest::isMutableHolder))
                    .allowEmptyShould(true)
                    .check(library.classes());
        }
    }

    /** The row of a class in {@link #CORE_LAYERS}, or -1. A sub-package is in its parent's row. */
    private static int layer(JavaClass type) {
        String name = type.getBaseComponentType().getPackageName();
        if (!name.startsWith("dev.tweenery")) {
            return -1;
        }
        String[] parts = name.split("\\.", -1);
        String top = parts.length == 2 ? ROOT : parts[2];
        return IntStream.range(0, CORE_LAYERS.size())
                .filter(row -> CORE_LAYERS.get(row).contains(top))
                .findAny()
                .orElse(-1);
    }

    private static boolean startsThread(JavaAccess<?> access) {
        JavaClass owner = access.getTargetOwner();
        String name = access.getName();
        return (owner.isAssignableTo(Thread.class) && (name.equals("<init>") || name.equals("start")))
                || Stream.of(Executors.class, ThreadPoolExecutor.class, ForkJoinPool.class, Timer.class)
                        .anyMatch(owner::isAssignableTo)
                || (owner.getPackageName().startsWith("java.")
                        && name.matches("parallel.*|.*Async|delayedExecutor|.*[rn]Timeout"));
    }

    private static boolean isMutableHolder(JavaClass type) {
        return type.getPackageName().startsWith("java.util.concurrent")
                || Stream.of(ThreadLocal.class, StringBuilder.class, Random.class)
                        .anyMatch(type::isAssignableTo)
                || (!type.isInterface() && (type.isAssignableTo(Collection.class) || type.isAssignableTo(Map.class)));
    }
}
