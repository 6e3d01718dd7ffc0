package dev.parlour.cli.console;

/**
 * The password for {@code --account}: from {@code PARLOUR_PASSWORD}, the keyboard or a pipe.
 *
 * @param typed whether a person typed it unseen, and so may have mistyped it
 */
public record AccountPassword(String text, boolean typed) {

    public static AccountPassword read(String account, Terminal terminal) {
        String set = System.getenv().getOrDefault("PARLOUR_PASSWORD", "");
        if (!set.isEmpty()) {
            return new AccountPassword(set, false);
        }
        if (terminal.interactive()) {
            terminal.report("The password of " + account + ":");
        }
        String line = terminal.readSecret()
                .orElseThrow(() -> CommandFailure.wrongUsage("--account needs a password. Set PARLOUR_PASSWORD."));
        return new AccountPassword(line, terminal.interactive());
    }

    @Override
    public String toString() {
        return "AccountPassword";
    }
}
