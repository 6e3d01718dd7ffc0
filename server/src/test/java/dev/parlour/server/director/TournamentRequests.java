package dev.parlour.server.director;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;

import dev.parlour.server.wire.WireClient;
import java.util.List;
import tools.jackson.databind.JsonNode;

/** The requests that tests of tournaments send. */
final class TournamentRequests {
    static final String CREATE = "{'type':'createTournament','game':'chess','format':'%s'%s}";

    private TournamentRequests() {}

    /** Creates a chess tournament, with any further fields after a comma, and gives its code. */
    static String create(WireClient creator, String format, String fields) {
        return creator.expect("standings", CREATE, format, fields)
                .at("/tournament/code")
                .stringValue();
    }

    /** Sends a request that has only a type and a tournament, and gives the answer, which may be an error. */
    static JsonNode ask(WireClient client, String type, String code) {
        return client.ask("{'type':'%s','tournament':'%s'}", type, code);
    }

    /** Sends such a request, which must succeed, and gives the tournament. */
    static JsonNode send(WireClient client, String type, String code) {
        JsonNode answer = ask(client, type, code);
        assertHas(answer, "{'type':'standings'}");
        return answer.path("tournament");
    }

    /** Gives the rooms that a connection has been invited to, oldest first. */
    static List<String> invitations(WireClient client) {
        return client.received("notice").stream()
                .filter(WireClient.where("/code", "invited"))
                .map(notice -> notice.path("room").stringValue())
                .distinct()
                .toList();
    }

    static void assertRefused(JsonNode answer, String reason) {
        assertError(answer, "tournament_refused");
        assertHas(answer, "{'reason':'%s'}", reason);
    }
}
