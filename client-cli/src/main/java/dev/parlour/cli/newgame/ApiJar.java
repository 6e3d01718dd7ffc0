package dev.parlour.cli.newgame;

import dev.parlour.game.Game;
import dev.parlour.match.Match;
import dev.parlour.protocol.Payload;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/**
 * The jar that a game compiles and tests against, copied from this program's own classes. With it a project needs
 * nothing of Parlour's in a Maven repository.
 */
final class ApiJar {
    /** One class of each package: the game API, what it names, and what its contract test runs. */
    private static final List<Class<?>> PACKAGES = List.of(Game.class, Payload.class, Match.class);

    private ApiJar() {}

    static byte[] bytes() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (JarOutputStream jar = new JarOutputStream(bytes)) {
            for (Class<?> member : PACKAGES) {
                String folder = member.getPackageName().replace('.', '/');
                Path source = locationOf(member);
                if (Files.isDirectory(source)) {
                    copy(source, folder, jar);
                } else {
                    try (FileSystem archive = FileSystems.newFileSystem(source)) {
                        copy(archive.getPath("/"), folder, jar);
                    }
                }
            }
        }
        return bytes.toByteArray();
    }

    /** Gives the jar or the folder that a class was loaded from. */
    static Path locationOf(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }

    private static void copy(Path root, String folder, JarOutputStream jar) throws IOException {
        try (Stream<Path> files = Files.list(root.resolve(folder))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                jar.putNextEntry(new JarEntry(folder + "/" + file.getFileName()));
                Files.copy(file, jar);
            }
        }
    }
}
