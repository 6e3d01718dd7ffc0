package dev.parlour.javascript;

import dev.parlour.testing.Prerequisites;
import java.nio.file.Path;
import java.util.List;

/** Makes the commands that run Node's programs. */
final class Node {
    static final Path CHECKOUT = Path.of("..").toAbsolutePath().normalize();
    static final Path PACKAGE = CHECKOUT.resolve("client-js");

    private Node() {}

    /** Runs Node with the global WebSocket, which before version 22 needs a flag. */
    static ProcessBuilder node(Path folder, String... arguments) {
        return command(folder, "node", List.of("--experimental-websocket"), arguments);
    }

    /** Runs npm with no registry, so that it fails if the package needs another. */
    static ProcessBuilder npm(Path folder, String... arguments) {
        List<String> flags = List.of("--offline", "--no-audit", "--no-fund", "--cache=" + folder.resolve(".npm"));
        return command(folder, "npm", flags, arguments);
    }

    /** Finds a program that {@code npm ci} installs in the checkout. */
    static Path tool(String name) {
        return Prerequisites.program(name, List.of(CHECKOUT.resolve("node_modules/.bin")));
    }

    private static ProcessBuilder command(Path folder, String program, List<String> flags, String... arguments) {
        ProcessBuilder command =
                new ProcessBuilder(Prerequisites.program(program).toString());
        command.command().addAll(flags);
        command.command().addAll(List.of(arguments));
        return command.directory(folder.toFile());
    }
}
