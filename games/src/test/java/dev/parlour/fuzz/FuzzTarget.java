package dev.parlour.fuzz;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

/**
 * The base of a fuzz test: a property that a parser must keep for any input. Jazzer attaches its agent even to replay
 * inputs, which would slow the module's later tests, so the corpus is replayed here and Jazzer only fuzzes.
 */
abstract class FuzzTarget {
    /** Throws if the parser mishandles these bytes. */
    abstract void fuzz(byte[] input) throws IOException;

    @TestFactory
    List<DynamicTest> everyInputOfTheCorpusIsHandled() throws IOException, URISyntaxException {
        try (Stream<Path> files = Files.list(corpus())) {
            List<DynamicTest> tests = files.sorted()
                    .map(file -> dynamicTest(file.getFileName().toString(), () -> fuzz(Files.readAllBytes(file))))
                    .toList();
            assertThat(tests).isNotEmpty();
            return tests;
        }
    }

    /** Gives the folder from which Jazzer, too, takes its first inputs. */
    Path corpus() throws URISyntaxException {
        return Path.of(getClass()
                .getResource(getClass().getSimpleName() + "Inputs/fuzz")
                .toURI());
    }

    static String text(byte[] input) {
        return new String(input, UTF_8);
    }
}
