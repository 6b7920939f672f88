package dev.tweenery.examples;

import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaMember;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.domain.JavaType;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class PublicApiTest {
    @Test
    void noExportedSignatureMentionsAHiddenPackage() {
        Set<String> hidden = new HashSet<>();
        for (Library library : Library.ALL) {
            hidden.addAll(library.descriptor().packages());
            hidden.removeAll(library.exported());
        }
        List<String> leaks = new ArrayList<>();
        for (Library library : Library.ALL) {
            for (JavaClass type : library.classes()) {
                if (!hidden.contains(type.getPackageName()) && isVisible(type)) {
                    signatures(type)
                            .forEach((name, mentioned) -> mentioned.stream()
                                    .filter(other -> hidden.contains(other.getPackageName()))
                                    .forEach(other -> leaks.add(name + " mentions " + other.getName())));
                }
            }
        }
        assertThat(leaks).isEmpty();
    }

    /** The types that a class's header and each of its visible members mention. */
    private static Map<String, Set<JavaClass>> signatures(JavaClass type) {
        Map<String, Set<JavaClass>> signatures = new TreeMap<>();
        List<JavaType> header = new ArrayList<>(type.getInterfaces());
        type.getSuperclass().ifPresent(header::add);
        header.addAll(type.getTypeParameters());
        signatures.put(
                type.getName(),
                header.stream()
                        .flatMap(part -> part.getAllInvolvedRawTypes().stream())
                        .collect(Collectors.toSet()));
        for (JavaMember member : type.getMembers()) {
            // Nobody else can extend a sealed class, and so reach what it protects.
            boolean sealedIn = member.getModifiers().contains(JavaModifier.PROTECTED)
                    && type.reflect().isSealed();
            if (isVisible(member.getModifiers()) && !sealedIn) {
                signatures.put(member.getFullName(), member.getAllInvolvedRawTypes());
            }
        }
        return signatures;
    }

    private static boolean isVisible(JavaClass type) {
        return isVisible(type.getModifiers())
                && type.getEnclosingClass().map(PublicApiTest::isVisible).orElse(true);
    }

    private static boolean isVisible(Set<JavaModifier> modifiers) {
        return (modifiers.contains(JavaModifier.PUBLIC) || modifiers.contains(JavaModifier.PROTECTED))
                && !modifiers.contains(JavaModifier.SYNTHETIC);
    }
}
