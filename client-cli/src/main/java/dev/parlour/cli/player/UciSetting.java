package dev.parlour.cli.player;

import dev.parlour.cli.console.CommandFailure;

/** A value that the user wants one of an engine's options to have. The value is empty if none was given. */
public record UciSetting(String name, String value) {
    /** Reads {@code NAME=VALUE}, or a button's {@code NAME}, and stops the command if it is neither. */
    public static UciSetting parse(String typed) {
        CommandFailure.require(typed.indexOf('\n') < 0 && typed.indexOf('\r') < 0, "A --uci-option is a single line.");
        String[] parts = typed.split("=", 2);
        String name = parts[0].strip().replaceAll("\\s+", " ");
        CommandFailure.require(!name.isEmpty(), "A --uci-option is NAME=VALUE, such as 'Skill Level=5'.");
        return new UciSetting(name, parts.length == 1 ? "" : parts[1].strip());
    }
}
