package dev.parlour.cli.newgame;

import dev.parlour.cli.console.CommandFailure;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Writes a project into a new or empty folder. It overwrites nothing, and leaves nothing behind if it fails. */
final class ProjectFolder {
    /** A folder with only these, as after {@code git init}, counts as empty. */
    private static final Set<String> IGNORED = Set.of(".git", ".DS_Store");

    /** The newest comes first, so a folder follows what is in it. */
    private final Deque<Path> created = new ArrayDeque<>();

    private ProjectFolder() {}

    static void create(Path folder, Map<String, byte[]> files) throws IOException {
        requireEmpty(folder);
        ProjectFolder project = new ProjectFolder();
        try {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                project.write(folder.toAbsolutePath().resolve(file.getKey()), file.getValue());
            }
        } catch (IOException e) {
            project.created.forEach(path -> path.toFile().delete());
            throw e;
        }
        folder.resolve("mvnw").toFile().setExecutable(true, false);
    }

    private static void requireEmpty(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            String advice = " Nothing was written. Choose another name, or a path such as games/my-game.";
            CommandFailure.require(Files.isDirectory(folder), folder + " is a file." + advice);
            try (Stream<Path> entries = Files.list(folder)) {
                CommandFailure.require(
                        entries.allMatch(
                                entry -> IGNORED.contains(entry.getFileName().toString())),
                        "The folder " + folder + " is not empty." + advice);
            }
        }
    }

    private void write(Path file, byte[] content) throws IOException {
        createParent(file);
        created.push(Files.createFile(file));
        Files.write(file, content);
    }

    private void createParent(Path path) throws IOException {
        Path parent = path.getParent();
        if (parent != null && !Files.isDirectory(parent)) {
            createParent(parent);
            created.push(Files.createDirectory(parent));
        }
    }
}
