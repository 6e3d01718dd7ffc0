package dev.parlour.server.wire;

import static dev.parlour.server.wire.MessageAssertions.assertError;
import static dev.parlour.server.wire.MessageAssertions.assertHas;
import static dev.parlour.server.wire.TestServer.MINI;
import static dev.parlour.server.wire.TwoPlayerRoom.fire;
import static dev.parlour.server.wire.WireClient.json;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.charset.StandardCharsets;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each bad message gets its typed error, leaves the connection open, and changes nothing. */
class BadInputTest extends WireTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"type":"move",                                                              | JSON
            fire A1                                                                      | JSON
            []                                                                           | object
            {}                                                                           | type
            {"type":"surrender","room":"ROOM"}                                           | resign
            {"type":"move","room":"ROOM"}                                                | move
            {"type":"move","move":{"kind":"fire","at":"A1"}}                             | room
            {"type":"move","room":"ROOM","turn":"2","move":{"kind":"fire","at":"A1"}}    | turn
            {"type":"move","room":"ROOM","move":"A1"}                                    | move
            {"type":"move","room":"ROOM","move":{"kind":"bomb","at":"A1"}}               | fire
            {"type":"move","room":"ROOM","move":{"kind":"fire"}}                         | "at"
            {"type":"move","room":"ROOM","move":{"kind":"fire","at":11}}                 | "at"
            """)
    void aMalformedMessageIsRefusedWithItsCause(String text, String cause) {
        TwoPlayerRoom game = server.firing();
        var before = game.snapshot();
        WireClient shooter = game.seat(game.toMove());

        shooter.sendText(text.replace("ROOM", game.code()));

        assertError(shooter.last("error"), "bad_message");
        assertThat(shooter.last("error").path("message").stringValue()).contains(cause);
        assertThat(game.snapshot()).isEqualTo(before);
    }

    @Test
    void aBinaryFrameIsRefusedEvenIfItHoldsAGoodMessage() {
        TwoPlayerRoom game = server.firing();
        var before = game.snapshot();
        String resign = json("{'type':'resign','room':'%s'}", game.code()).toString();

        game.seat(0).sendBinary(resign.getBytes(StandardCharsets.UTF_8));

        assertError(game.seat(0).last("error"), "bad_message");
        assertThat(game.snapshot()).isEqualTo(before);
    }

    @Test
    void aMoveBeforeHelloIsRefused() {
        TwoPlayerRoom game = server.firing();
        var before = game.snapshot();
        WireClient stranger = server.connect();

        assertError(stranger.ask("{'type':'move','room':'%s','move':%s}", game.code(), fire("A1")), "hello_first");

        stranger.expect("welcome", "{'type':'hello','protocol':1}");
        assertThat(game.snapshot()).isEqualTo(before);
    }

    @Test
    void aMoveOutOfTurnIsRefused() {
        TwoPlayerRoom game = server.firing();
        game.assertUnchangedBy(() -> assertError(game.attempt(1 - game.toMove(), fire("A1")), "not_your_turn"));
    }

    @Test
    void nothingChangesAGameAfterItsEnd() {
        TwoPlayerRoom game = server.firing();
        game.playOut(0);
        var before = game.snapshot();

        assertError(game.attempt(1, fire("A1")), "game_over");
        assertError(game.request(0, "resign"), "game_over");
        assertError(game.request(1, "draw"), "game_over");

        assertThat(game.snapshot()).isEqualTo(before);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'hello','protocol':2}                         | unsupported_protocol
            {'type':'hello','protocol':1,'token':'not-a-token'}   | bad_token
            {'type':'hello','protocol':1,'name':'A\\u001b[2Jnne'} | bad_name
            {'type':'hello'}                                      | bad_message
            """)
    void aRefusedHelloMakesNobodyAndMayBeTriedAgain(String hello, String code) {
        WireClient client = server.connect();

        assertError(client.ask(hello), code);

        assertError(client.ask("{'type':'create',%s}", MINI), "hello_first");
        client.expect("welcome", "{'type':'hello','protocol':1}");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            {'type':'create','game':'tiddlywinks'}                           | unknown_game
            {'type':'queue','game':'tiddlywinks'}                            | unknown_game
            {'type':'create','game':'battleship','options':{'board':'huge'}} | bad_options
            {'type':'queue','game':'battleship','options':{'board':4}}       | bad_options
            {'type':'create','game':'battleship','seat':2}                   | bad_options
            {'type':'join','room':'K7QM2XPD'}                                | no_such_room
            {'type':'watch','room':'K7QM2XPD'}                               | no_such_room
            {'type':'move','room':'K7QM2XPD','move':{'kind':'autoPlace'}}    | no_such_room
            """)
    void askingForWhatDoesNotExistCreatesNothing(String request, String code) {
        WireClient anne = server.guest("Anne");

        assertError(anne.ask(request), code);
        assertError(anne.ask(request), code);

        assertThat(anne.settle().received("room")).isEmpty();
        assertHas(server.sameAs(anne).last("welcome"), "{'rooms':[]}");
    }

    @Test
    void unknownFieldsAreIgnoredAndATextualIdIsEchoed() {
        WireClient anne = server.guest("Anne");

        anne.sendText("{\"type\":\"ping\",\"id\":\"mine\",\"colour\":[1]}");

        assertHas(anne.last("pong"), "{'re':'mine'}");
    }
}
