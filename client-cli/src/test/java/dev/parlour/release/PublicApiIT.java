package dev.parlour.release;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.testing.Release;
import japicmp.cmp.JApiCmpArchive;
import japicmp.cmp.JarArchiveComparator;
import japicmp.cmp.JarArchiveComparatorOptions;
import japicmp.config.Options;
import japicmp.model.JApiClass;
import japicmp.output.stdout.StdoutOutputGenerator;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javassist.ClassPool;
import javassist.CtClass;
import javassist.CtMethod;
import javassist.Modifier;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Compares the public packages with each release, by japicmp: a program must still link, and still compile. */
@Tag("system")
class PublicApiIT {
    private static final String PUBLIC_PACKAGES = "dev.parlour.protocol;dev.parlour.game;dev.parlour.client";

    @ParameterizedTest
    @MethodSource(Release.ALL)
    void thePublicPackagesKeepAllThatWasReleased(Release release) {
        assertThat(breaks(release.clientJar(), Path.of("target/parlour-cli.jar")))
                .isEmpty();
    }

    @Test
    void aBreakInAnyPublicPackageIsFound(@TempDir Path folder) throws Exception {
        Path released = Release.all().get(0).clientJar();
        Path broken = Files.copy(released, folder.resolve("broken.jar"));
        ClassPool pool = new ClassPool(true);
        pool.insertClassPath(released.toString());
        CtClass replay = pool.get("dev.parlour.protocol.Replay");
        replay.getDeclaredConstructors()[0].addParameter(CtClass.intType);
        CtClass game = pool.get("dev.parlour.game.Game");
        game.addMethod(new CtMethod(CtClass.voidType, "newDuty", new CtClass[0], game));
        CtClass address = pool.get("dev.parlour.client.ServerAddress");
        address.getDeclaredMethod("parse").setModifiers(Modifier.PRIVATE | Modifier.STATIC);
        try (FileSystem jar = FileSystems.newFileSystem(broken)) {
            for (CtClass changed : List.of(replay, game, address)) {
                Files.write(jar.getPath(changed.getName().replace('.', '/') + ".class"), changed.toBytecode());
            }
            Files.delete(jar.getPath("dev/parlour/games/chess/Chess.class"));
        }

        assertThat(String.join("\n", breaks(released, broken)))
                .contains("REMOVED CONSTRUCTOR: PUBLIC(-) Replay(", "newDuty()", "parse(java.lang.String)")
                .doesNotContain("Chess");
    }

    /** Gives japicmp's report on each class that changed incompatibly. */
    private static List<String> breaks(Path before, Path after) {
        Options options = Options.newDefault();
        options.addIncludeFromArgument(Optional.of(PUBLIC_PACKAGES), false);
        options.setOutputOnlyModifications(true);
        options.setOldArchives(List.of(new JApiCmpArchive(before.toFile(), "released")));
        options.setNewArchives(List.of(new JApiCmpArchive(after.toFile(), "current")));
        List<JApiClass> classes = new JarArchiveComparator(JarArchiveComparatorOptions.of(options))
                .compare(options.getOldArchives(), options.getNewArchives());
        return classes.stream()
                .filter(type -> !type.isBinaryCompatible() || !type.isSourceCompatible())
                .map(type -> new StdoutOutputGenerator(options, new ArrayList<>(List.of(type))).generate())
                .toList();
    }
}
