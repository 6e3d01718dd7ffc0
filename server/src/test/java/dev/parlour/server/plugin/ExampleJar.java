package dev.parlour.server.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/** The files of the example plugin's jar. They are compiled from its source, and are on no test's class path. */
record ExampleJar(Map<String, byte[]> entries) {
    static final Path PROJECT = Path.of("../examples/connect-four");
    static final Path RULES = PROJECT.resolve("src/main/java/com/example/connectfour/ConnectFour.java");
    static final String SERVICES = "META-INF/services/dev.parlour.game.Game";

    static ExampleJar compile(Path classes) throws IOException {
        String path = System.getProperty("java.class.path");
        String[] arguments = {"-proc:none", "-cp", path, "-d", classes.toString(), RULES.toString()};
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments))
                .isZero();
        Map<String, byte[]> entries = new HashMap<>();
        for (Path root : new Path[] {classes, PROJECT.resolve("src/main/resources")}) {
            try (Stream<Path> files = Files.walk(root)) {
                for (Path file : files.filter(Files::isRegularFile).toList()) {
                    entries.put(root.relativize(file).toString().replace('\\', '/'), Files.readAllBytes(file));
                }
            }
        }
        return new ExampleJar(entries);
    }

    ExampleJar with(String name, byte[] content) {
        Map<String, byte[]> changed = new HashMap<>(entries);
        changed.put(name, content);
        return new ExampleJar(changed);
    }

    ExampleJar with(String name, String text) {
        return with(name, text.getBytes(UTF_8));
    }

    void writeTo(Path file) throws IOException {
        try (JarOutputStream jar = new JarOutputStream(Files.newOutputStream(file))) {
            for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
                jar.putNextEntry(new JarEntry(entry.getKey()));
                jar.write(entry.getValue());
            }
        }
    }
}
