package dev.tweenery.examples;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A module that users depend on: any folder that has a {@code module-info.java}. */
record Library(String folder, ModuleDescriptor descriptor, JavaClasses classes) {
    static final List<Library> ALL = Project.files(Project.ROOT, "module-info.java").stream()
            .map(Project.ROOT::relativize)
            .filter(file -> file.getParent().equals(file.getName(0).resolve("src/main/java")))
            .filter(file ->
                    System.getProperty("no.react") == null || !file.toString().startsWith("react"))
            .map(file -> load(file.getName(0).toString()))
            .toList();

    static Library core() {
        return ALL.stream()
                .filter(library -> library.folder.equals("core"))
                .findAny()
                .orElseThrow();
    }

    private static Library load(String folder) {
        if (!Project.read(Path.of("pom.xml")).contains(">tweenery-" + folder + "<")) {
            throw new AssertionError("add tweenery-" + folder + " to examples/pom.xml, so that it is built first");
        }
        Path classes = Project.ROOT.resolve(folder).resolve("target/classes");
        ModuleDescriptor descriptor =
                ModuleFinder.of(classes).findAll().iterator().next().descriptor();
        return new Library(folder, descriptor, new ClassFileImporter().importPath(classes));
    }

    /** The packages that any user can see. */
    Set<String> exported() {
        return descriptor.exports().stream()
                .filter(export -> !export.isQualified())
                .map(ModuleDescriptor.Exports::source)
                .collect(Collectors.toSet());
    }

    Path sources() {
        return Project.ROOT.resolve(folder).resolve("src/main/java");
    }
}
