package dev.parlour.cli.newgame;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import tools.jackson.databind.cfg.PackageVersion;

/** The files of a new game's project. Their paths and their text have placeholders such as {@code __id__}. */
final class ProjectTemplate {
    private static final List<String> TEMPLATES = List.of(
            "README.md",
            "pom.xml",
            "mvnw",
            "mvnw.cmd",
            ".mvn/jvm.config",
            ".mvn/wrapper/maven-wrapper.properties",
            "src/main/java/__package__/Board.java",
            "src/main/java/__package__/LookAheadBot.java",
            "src/main/java/__package__/Mark.java",
            "src/main/java/__package__/Options.java",
            "src/main/java/__package__/Rules.java",
            "src/main/resources/META-INF/services/dev.parlour.game.Game",
            "src/main/resources/web/games/__id__.css",
            "src/main/resources/web/games/__id__.js",
            "src/main/resources/web/games/__id__.svg",
            "src/test/java/__package__/RulesTest.java");

    private ProjectTemplate() {}

    /** Gives each file's content by its path in the project. */
    static Map<String, byte[]> files(GameNames names) throws IOException {
        Map<String, byte[]> files = new LinkedHashMap<>();
        for (String template : TEMPLATES) {
            String path = template.replace("__id__", names.id())
                    .replace("__package__", names.javaPackage().replace('.', '/'));
            files.put(path, fill(template, names));
        }
        // Maven leaves a resource named .gitignore out of a jar.
        files.put(".gitignore", fill("gitignore", names));
        files.put("lib/parlour-api.jar", ApiJar.bytes());
        return files;
    }

    private static byte[] fill(String template, GameNames names) throws IOException {
        try (InputStream in = ProjectTemplate.class.getResourceAsStream("/new-game/" + template)) {
            if (in == null) {
                throw new FileNotFoundException("This build of Parlour lacks the template " + template);
            }
            return new String(in.readAllBytes(), UTF_8)
                    .replace("__id__", names.id())
                    .replace("__title__", names.title())
                    .replace("__jackson__", PackageVersion.VERSION.toString())
                    .replace("__package__", names.javaPackage())
                    .getBytes(UTF_8);
        }
    }
}
