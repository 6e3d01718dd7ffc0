package dev.parlour.cli.plain;

import dev.parlour.cli.text.OtherQueueTerms;
import dev.parlour.client.ClientException;
import dev.parlour.client.ParlourApi;
import dev.parlour.client.ServerAddress;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage.Queued;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Tells a player in the queue who waits on other terms. A number keeps its meaning while the list changes. */
final class QueueOffers {
    private final ServerAddress server;
    private final List<OtherQueueTerms> numbered = new ArrayList<>();
    private List<OtherQueueTerms> current = List.of();
    private @Nullable ParlourApi api;

    QueueOffers(ServerAddress server) {
        this.server = server;
    }

    /** Asks the server, and returns the lines that tell of any change. */
    List<String> refresh(Queued own) throws InterruptedException {
        List<OtherQueueTerms> before = current;
        try {
            api = api == null ? new ParlourApi(server) : api;
            current = OtherQueueTerms.in(api.queue(), own);
        } catch (ClientException e) {
            // The place in the queue does not depend on this list, and a lost server is reported by the connection.
            return List.of();
        }
        if (before.containsAll(current) && current.containsAll(before)) {
            return List.of();
        }
        if (current.isEmpty()) {
            return List.of("Nobody is waiting on other terms now.");
        }
        List<String> lines = new ArrayList<>(List.of("Others are waiting on other terms. Type a number to accept:"));
        for (OtherQueueTerms terms : current) {
            if (!numbered.contains(terms)) {
                numbered.add(terms);
            }
            lines.add("  " + (numbered.indexOf(terms) + 1) + ". " + terms.label());
        }
        return lines;
    }

    /** Returns the request that accepts the terms with this number, if someone still waits on them. */
    Optional<ClientMessage> accept(String typed) {
        return current.stream()
                .filter(terms -> typed.matches((numbered.indexOf(terms) + 1) + "\\.?"))
                .findFirst()
                .map(OtherQueueTerms::request);
    }
}
