package dev.parlour.testing;

import static org.junit.jupiter.api.Assertions.fail;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * What a test needs from the machine. A test that lacks it is skipped with a message, except where {@code
 * PARLOUR_TESTS_MUST_RUN=1} says that everything is installed: there a skip would go unnoticed, so it fails.
 */
public final class Prerequisites {
    private static final Path USUAL_DATA = Path.of("../../shared/data");

    private Prerequisites() {}

    /** Finds a program on the PATH, or in the folder where Debian keeps games. */
    public static Path program(String name) {
        return program(name, List.of(Path.of("/usr/games")));
    }

    /** Finds a program on the PATH, or else in the given folders. */
    public static Path program(String name, List<Path> otherFolders) {
        Stream<Path> path = Stream.of(System.getenv().getOrDefault("PATH", "").split(File.pathSeparator, -1))
                .filter(folder -> !folder.isEmpty())
                .map(Path::of);
        return Stream.concat(path, otherFolders.stream())
                .map(folder -> folder.resolve(name))
                .filter(Files::isExecutable)
                .findFirst()
                .orElseGet(() -> missing("This test needs the program " + name + ", which is not installed."));
    }

    /**
     * Finds a file of the public test data, which is beside the project or where {@code PARLOUR_TEST_DATA} says. The
     * data cannot be installed, so a machine that has none and names none always skips.
     */
    public static Path data(String name) {
        return data(name, USUAL_DATA, System.getenv());
    }

    static Path data(String name, Path usualFolder, Map<String, String> environment) {
        String named = environment.getOrDefault("PARLOUR_TEST_DATA", "");
        if (named.isEmpty() && !Files.isDirectory(usualFolder)) {
            return abort("This test needs the outside test data. Name its folder in PARLOUR_TEST_DATA.");
        }
        Path file = (named.isEmpty() ? usualFolder : Path.of(named)).resolve(name);
        return Files.exists(file) ? file : missing("The outside test data has no " + file + ".", environment);
    }

    /** Reads a file of the public test data, leaving out blank lines. */
    public static List<String> dataLines(String name) {
        try {
            return Files.readAllLines(data(name)).stream()
                    .filter(line -> !line.isBlank())
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Path missing(String message) {
        return missing(message, System.getenv());
    }

    private static Path missing(String message, Map<String, String> environment) {
        return "1".equals(environment.get("PARLOUR_TESTS_MUST_RUN")) ? fail(message) : abort(message);
    }
}
