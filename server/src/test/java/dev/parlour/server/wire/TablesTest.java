package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tools.jackson.databind.JsonNode;

/** The requests that set up a table, over sockets. */
class TablesTest extends WireTestBase {
    @Test
    void aCreatorNamesTheBotsAndAFriendTakesTheSeatOpposite() {
        WireClient anne = server.guest("Anne");
        String room = TestServer.code(
                anne.expect("room", "{'type':'create','game':'spades','bots':['easy',null,'easy',null]}"));
        assertHas(anne.last("room"), "{'status':'waiting','seat':1,'creator':1,'minSeats':4}");
        WireClient jack = server.guest("Jack");

        assertHas(jack.ask("{'type':'join','room':'%s','seat':2}", room), "{'code':'seat_taken'}");
        JsonNode started = jack.expect("room", "{'type':'join','room':'%s','seat':3}", room);

        assertHas(started, "{'status':'playing','seat':3}");
        assertHas(started.at("/players/0"), "{'level':'easy','team':0}");
        assertHas(started.at("/players/3"), "{'name':'Jack','team':1}");
    }

    @Test
    void aCreatorSeatsOneBotAndStartsWithMore() {
        WireClient anne = server.guest("Anne");
        String room = TestServer.code(anne.expect("room", "{'type':'create','game':'spades'}"));
        anne.expect("room", "{'type':'seatBot','room':'%s','seat':2,'bot':'normal'}", room);

        assertHas(anne.ask("{'type':'start','room':'%s'}", room), "{'code':'bad_message','reason':'too_few_players'}");
        JsonNode started = anne.expect("room", "{'type':'start','room':'%s','bot':'easy'}", room);

        assertHas(started, "{'status':'playing'}");
        assertThat(started.path("players").findValuesAsString("level")).containsExactly("easy", "normal", "easy");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '"',
            value = {
                "'game':'spades','bots':[null,'easy'] | each of the 4 seats",
                "'game':'spades','bots':['easy','easy','easy','easy'] | your own seat",
                "'game':'spades','bots':[null,'easy',null,null],'seat':1 | your own seat",
                "'game':'life','bot':'easy' | bot"
            })
    void botsThatDoNotFitAreRefusedAndOpenNoRoom(String fields, String cause) {
        WireClient anne = server.guest("Anne");

        JsonNode error = anne.ask("{'type':'create',%s}", fields);

        assertHas(error, "{'code':'bad_options'}");
        assertThat(error.path("message").asString()).contains(cause);
        assertThat(anne.settle().received("room")).isEmpty();
    }
}
