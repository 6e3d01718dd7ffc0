package dev.parlour.server.challenge;

import dev.parlour.protocol.ErrorCode;
import dev.parlour.protocol.Player;
import dev.parlour.server.message.Refusal;
import dev.parlour.server.store.ChallengeStore;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;

/** Finds the registered or signed-in player whom a challenge or a block names. */
final class PlayerFinder {
    private final ChallengeStore store;

    PlayerFinder(ChallengeStore store) {
        this.store = store;
    }

    /**
     * Finds someone other than the asker, or fails with a refusal.
     *
     * @param verb what the asker wants to do to them
     */
    CompletableFuture<Player> other(Player asker, String name, String verb) {
        return store.accountsCalled(name).thenApply(found -> {
            List<Player> others =
                    found.stream().filter(each -> !each.id().equals(asker.id())).toList();
            if (others.size() == 1) {
                return others.get(0);
            }
            if (others.size() > 1) {
                String profiles = others.stream().map(Player::profile).collect(Collectors.joining(", "));
                throw new Refusal(
                        ErrorCode.BAD_NAME,
                        "Several players are called %s. Give one of their profiles: %s."
                                .formatted(others.get(0).name(), profiles),
                        "ambiguous");
            }
            if (!found.isEmpty() || name.strip().equalsIgnoreCase(asker.name())) {
                throw new Refusal(ErrorCode.BAD_NAME, "You cannot " + verb + " yourself.", "yourself");
            }
            throw new Refusal(
                    ErrorCode.BAD_NAME,
                    "No registered player has that name. You cannot " + verb + " a guest by name.",
                    "no_such_player");
        });
    }
}
