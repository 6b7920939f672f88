package dev.tweenery.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import javax.lang.model.element.Modifier;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

class JavadocTest {
    private final List<String> undocumented = new ArrayList<>();
    private int seen;

    @Test
    void everyPublicOrProtectedMemberOfAnExportedPackageHasJavadoc() throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        try (StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8)) {
            JavacTask task = (JavacTask)
                    compiler.getTask(null, files, null, null, null, files.getJavaFileObjectsFromPaths(exportedFiles()));
            for (CompilationUnitTree unit : task.parse()) {
                for (Tree type : unit.getTypeDecls()) {
                    check(Trees.instance(task), new TreePath(new TreePath(unit), type), false);
                }
            }
        }
        assertThat(seen).isPositive();
        assertThat(undocumented).isEmpty();
    }

    private static List<Path> exportedFiles() {
        List<Path> files = new ArrayList<>();
        for (Library library : Library.ALL) {
            for (String name : library.exported()) {
                Path folder = library.sources().resolve(name.replace('.', '/'));
                Project.files(folder, ".java").stream()
                        .filter(file -> file.getParent().equals(folder))
                        .forEach(files::add);
            }
        }
        return files;
    }

    private void check(Trees trees, TreePath path, boolean inInterface) {
        ModifiersTree modifiers = modifiers(path.getLeaf());
        if (modifiers == null || !isVisible(modifiers.getFlags(), inInterface)) {
            return;
        }
        seen++;
        String javadoc = trees.getDocComment(path);
        boolean inherits = modifiers.getAnnotations().stream()
                .anyMatch(
                        annotation -> annotation.getAnnotationType().toString().equals("Override"));
        if ((javadoc == null || javadoc.isBlank()) && !inherits) {
            CompilationUnitTree unit = path.getCompilationUnit();
            long line =
                    unit.getLineMap().getLineNumber(trees.getSourcePositions().getStartPosition(unit, path.getLeaf()));
            undocumented.add(
                    Project.ROOT.relativize(Path.of(unit.getSourceFile().toUri())) + ":" + line);
        }
        if (path.getLeaf() instanceof ClassTree type) {
            boolean isInterface = type.getKind() == Tree.Kind.INTERFACE || type.getKind() == Tree.Kind.ANNOTATION_TYPE;
            type.getMembers().forEach(member -> check(trees, new TreePath(path, member), isInterface));
        }
    }

    private static boolean isVisible(Set<Modifier> flags, boolean inInterface) {
        return inInterface
                ? !flags.contains(Modifier.PRIVATE)
                : flags.contains(Modifier.PUBLIC) || flags.contains(Modifier.PROTECTED);
    }

    private static @Nullable ModifiersTree modifiers(Tree tree) {
        if (tree instanceof ClassTree type) {
            return type.getModifiers();
        }
        if (tree instanceof MethodTree method) {
            return method.getModifiers();
        }
        return tree instanceof VariableTree field ? field.getModifiers() : null;
    }
}
