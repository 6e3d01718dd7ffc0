package dev.parlour.server.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * What a test needs from the machine. A test that lacks it is skipped with a message, except where {@code
 * PARLOUR_TESTS_MUST_RUN=1} says that everything is installed: there a skip would hide a hole, so it fails.
 */
public final class Needs {
    private Needs() {}

    /** Finds a program on the PATH, or else in the given folders. */
    public static Path program(String name, List<Path> otherFolders) {
        Stream<Path> path = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of);
        Optional<Path> found = Stream.concat(path, otherFolders.stream())
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst();
        return found.orElseGet(() -> missing("This test needs the program " + name + ", which is not installed."));
    }

    public static Path program(String name) {
        return program(name, List.of());
    }

    private static Path missing(String message) {
        return "1".equals(System.getenv("PARLOUR_TESTS_MUST_RUN")) ? fail(message) : abort(message);
    }
}
