package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TestServer.code;
import static dev.parlour.server.wire.WireClient.where;
import static org.assertj.core.api.Assertions.assertThat;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

/** The ways into a game, each played to its end. */
class StartingAGameTest extends WireTestBase {
    @Test
    void twoWhoQueueForTheSameGameMeetAndFinishIt() {
        WireClient anne = server.guest("Anne");
        WireClient ben = server.guest("Ben");
        assertHas(anne.ask("{'type':'queue',%s}", MINI), "{'type':'queued',%s,'rated':true}", MINI);
        ben.expect("queued", "{'type':'queue',%s}", MINI);

        TwoPlayerRoom game =
                TwoPlayerRoom.of(code(anne.last("room")), anne, ben).placeFleets();

        assertHas(game.playOut(1), "{'winner':1,'reason':'fleet_sunk'}");
        assertHas(anne.awaitLast("room", where("/status", "over")), "{'rated':true}");
    }

    @Test
    void aPrivateRoomWaitsForWhoeverHasItsCodeInAnyCase() {
        WireClient anne = server.guest("Anne");
        WireClient ben = server.guest("Ben");
        JsonNode room = anne.ask("{'type':'create',%s,'seat':1}", MINI);
        assertHas(room, "{'status':'waiting','seat':1,'rated':false}");
        assertThat(room.at("/players/0").isNull()).isTrue();
        assertThat(anne.settle().received("update")).isEmpty();

        JsonNode joined = ben.request("join", code(room).toLowerCase(Locale.ROOT));

        assertHas(joined, "{'room':'%s','seat':0,'status':'playing'}", code(room));
        assertHas(
                TwoPlayerRoom.of(code(room), anne, ben).placeFleets().playOut(0), "{'winner':0,'reason':'fleet_sunk'}");
    }

    @Test
    void theSameKeyGivesTheSameRoomToItsOwnerOnly() {
        String create = "{'type':'create'," + MINI + ",'key':'k'}";
        WireClient anne = server.guest("Anne");
        String room = code(anne.ask(create));

        assertThat(code(server.sameAs(anne).ask(create))).isEqualTo(room);
        assertThat(code(server.guest("Ben").ask(create))).isNotEqualTo(room);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard"})
    void theServersBotPlaysToTheEnd(String level) {
        WireClient anne = server.guest("Anne");
        String room = anne.create("%s,'bot':'%s'", MINI, level);
        assertHas(anne.last("room").at("/players/1"), "{'bot':true,'level':'%s'}", level);
        JsonNode end = ScanningBattleshipBot.finish(room, List.of(anne));

        assertHas(end.path("result"), "{'reason':'fleet_sunk'}");
    }

    @Test
    void theSeedShownAtTheEndIsTheOneCommittedToAtTheStart() throws NoSuchAlgorithmException {
        TwoPlayerRoom game = server.firing();
        byte[] seed = HexFormat.of().parseHex(game.playOut(0).path("seed").stringValue());

        String hash =
                HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(seed));

        assertThat(seed).hasSize(32);
        assertHas(game.seat(0).received("room").get(0), "{'status':'waiting','commitment':'%s'}", hash);
    }
}
