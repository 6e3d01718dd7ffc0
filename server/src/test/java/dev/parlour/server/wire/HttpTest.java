package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.WireClient.json;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** The routes that share the WebSocket's port. */
class HttpTest extends WireTestBase {
    @Test
    void aRunningServerIsHealthy() {
        assertThat(server.get("/healthz").statusCode()).isEqualTo(200);
    }

    @Test
    void theGamesAreListedWithTheirRulesOptionsAndBots() {
        var response = server.get("/api/games");
        JsonNode game = json("%s", response.body())
                .valueStream()
                .filter(where("/id", "battleship"))
                .findAny()
                .orElseThrow();

        assertThat(response.headers().firstValue("Content-Type").orElseThrow()).startsWith("application/json");
        assertHas(game, "{'options':{'board':'classic'},'bots':['easy','normal','hard']}");
        assertHas(game.path("choices"), "{'board':['classic','quick','mini']}");
        assertThat(game.path("rules").stringValue()).containsIgnoringCase("ship");
    }

    @Test
    void anUnknownRouteIsNotFound() {
        assertThat(server.get("/api/nothing").statusCode()).isEqualTo(404);
    }
}
