package dev.parlour.server.transport;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.server.Server;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Runs the Autobahn suite against the real pipeline. It needs the {@code autobahn} profile, and is named so that no tier
 * picks it up. The Maven plugin that holds the suite cannot be given a path, so only its Python is used.
 */
class AutobahnSuite {
    private static final Path REPORTS = Path.of("target", "autobahn");
    private static final String SCRIPT = """
            import sys
            from autobahntestsuite import wstest
            wstest.start({'mode': 'fuzzingclient'}, {
                'servers': [{'agent': 'parlour', 'url': sys.argv[1]}],
                'options': {'version': 18},
                'outdir': '.',
                'cases': ['1.*', '2.*', '3.*', '4.*', '5.*', '6.*', '7.*'],
                'exclude-cases': []})
            """;

    @Test
    void noCaseOfFramingPingsTextOrClosingFails() throws Exception {
        Path index = Files.createDirectories(REPORTS).resolve("index.json");
        Files.deleteIfExists(index);
        try (Server server = EchoHandler.server()) {
            runSuite("ws://127.0.0.1:" + server.port() + PipelineInitializer.PATH);
        }

        JsonNode cases = new JsonMapper().readTree(index).path("parlour");
        Map<String, Integer> counts = new TreeMap<>();
        cases.forEach(result -> counts.merge(result.path("behavior").stringValue(), 1, Integer::sum));
        System.out.println("Autobahn: " + counts);

        assertThat(cases.properties()).isNotEmpty().allSatisfy(each -> {
            assertThat(each.getValue().path("behavior").stringValue()).isIn("OK", "NON-STRICT", "INFORMATIONAL");
            assertThat(each.getValue().path("behaviorClose").stringValue()).isIn("OK", "INFORMATIONAL");
        });
    }

    /** Jython gets a process of its own, because beside Netty it takes the Java package {@code io} for Python's. */
    private static void runSuite(String url) throws Exception {
        String jars = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(jar -> jar.contains("jython-standalone") || jar.contains("autobahntestsuite"))
                .collect(Collectors.joining(File.pathSeparator));
        assertThat(jars).as("the jars that -Pautobahn adds").isNotEmpty();
        String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
        Path log = REPORTS.resolve("suite.log");
        Process suite = new ProcessBuilder(
                        java, "-XX:TieredStopAtLevel=1", "-cp", jars, "org.python.util.jython", "-c", SCRIPT, url)
                .directory(REPORTS.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            assertThat(suite.waitFor(10, TimeUnit.MINUTES))
                    .as("ended; see %s", log)
                    .isTrue();
            assertThat(suite.exitValue()).as("exit status; see %s", log).isZero();
        } finally {
            suite.destroyForcibly();
        }
    }
}
