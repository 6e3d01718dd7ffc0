package dev.parlour.cli.local;

import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds the accounts that are logged in on this machine, for a command that a guest cannot run. */
public final class SavedAccounts {
    private SavedAccounts() {}

    /** Returns their tokens, with those of the preferred name first. Some may have been ended since. */
    public static List<String> tokens(IdentityFiles identityFiles, @Nullable String preferred) {
        return identityFiles.saved().stream()
                .filter(saved -> !saved.player().guest())
                .sorted(Comparator.comparing(saved -> !saved.player().name().equalsIgnoreCase(preferred)))
                .map(IdentityFiles.Identity::token)
                .toList();
    }
}
