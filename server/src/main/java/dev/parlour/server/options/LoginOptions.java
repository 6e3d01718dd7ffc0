package dev.parlour.server.options;

import java.util.Optional;
import picocli.CommandLine.Command;

/** The options of {@code serve} for who may come in. */
@Command
public final class LoginOptions {
    /** Says what is wrong with these options taken together, if anything. */
    Optional<String> conflict() {
        return Optional.empty();
    }
}
