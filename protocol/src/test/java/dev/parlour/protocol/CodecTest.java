package dev.parlour.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CodecTest {
    record Fire(String at) {}

    @Test
    void requestsAreFlatObjectsWithATypeAndAnId() {
        var move = new ClientMessage.Move("K7QM2XPD", Payload.ofKind(new Fire("B4")), 2);

        String text = Codec.encode(move, RequestId.of(7));

        assertThat(text).isEqualTo("""
                {"type":"move","id":7,"room":"K7QM2XPD","move":{"kind":"fire","at":"B4"},"turn":2}""");
        assertThat(Codec.decodeClient(text)).isEqualTo(new Envelope<>(move, RequestId.of(7)));
    }

    @Test
    void errorsUseTheWireNames() {
        var failure = new ServerMessage.Failure(ErrorCode.NOT_YOUR_TURN, "Wait.", null, null);

        assertThat(Codec.encode(failure, RequestId.of("a"))).isEqualTo("""
                {"type":"error","re":"a","code":"not_your_turn","message":"Wait."}""");
        assertThat(Codec.encode(new ServerMessage.Ok(), null)).isEqualTo("{\"type\":\"ok\"}");
    }

    @Test
    void aFreeSeatIsNull() {
        var room = new ServerMessage.Room(
                "R",
                "g",
                Payload.parse("{}"),
                new TimeControl(300, 2),
                false,
                RoomStatus.WAITING,
                0,
                Arrays.asList(new Occupant("Anne", true, false, true, null, 1500, null), null),
                0,
                new Offers(List.of(), List.of()),
                "00",
                null);

        assertThat(Codec.decodeServer(Codec.encode(room, null))).contains(new Envelope<>(room, null));
    }

    @Test
    void unknownFieldsAreIgnoredAndNullMeansAbsent() {
        var read = Codec.decodeClient("""
                {"type":"queue","game":"chess","options":null,"clock":{"initial":60},"id":null,"mood":[1]}""");

        assertThat(read)
                .isEqualTo(new Envelope<>(new ClientMessage.Queue("chess", null, new TimeControl(60, 0), null), null));
    }

    @Test
    void aClientOutlivesTypesAndCodesFromLaterReleases() {
        assertThat(Codec.decodeServer("{\"type\":\"fireworks\"}")).isEmpty();
        assertThat(Codec.decodeServer("{\"type\":\"error\",\"code\":\"new\",\"message\":\"m\"}")
                        .orElseThrow()
                        .message())
                .isEqualTo(new ServerMessage.Failure(ErrorCode.INTERNAL, "m", null, null));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {"type":"hello"                                     | This is not valid JSON
            {"type":"ping"} {"type":"ping"}                     | This is not valid JSON
            ``                                                  | Expected one JSON object
            [1]                                                 | Expected one JSON object
            null                                                | Expected one JSON object
            {}                                                  | "type" is missing; it must be one of: abort, block,
            {"type":"dance"}                                    | "type" must be one of: abort, block,
            {"type":3}                                          | "type" must be one of: abort, block,
            {"type":"ping","id":{}}                             | "id" must be a number, or a string
            {"type":"hello"}                                    | "protocol" is missing.
            {"type":"hello","protocol":null}                    | "protocol" is missing.
            {"type":"hello","protocol":"1"}                     | "protocol" must be a whole number.
            {"type":"hello","protocol":1.5}                     | "protocol" must be a whole number.
            {"type":"hello","protocol":99999999999}             | "protocol" is out of range.
            {"type":"hello","protocol":1,"name":5}              | "name" must be a string.
            {"type":"hello","protocol":1,"bot":"true"}          | "bot" must be true or false.
            {"type":"hello","protocol":1,"bot":1}               | "bot" must be true or false.
            {"type":"join"}                                     | "room" is missing.
            {"type":"move","room":"R"}                          | "move" is missing.
            {"type":"move","room":"R","move":"B4"}              | "move" must be an object.
            {"type":"move","room":"R","move":{},"turn":""}      | "turn" must be a whole number.
            {"type":"create","game":"g","bot":"evil"}           | "bot" must be one of: easy, normal, hard.
            {"type":"create","game":"g","bot":0}                | "bot" must be one of: easy, normal, hard.
            {"type":"create","game":"g","bot":"0"}              | "bot" must be one of: easy, normal, hard.
            {"type":"create","game":"g","clock":{"initial":"1"}} | "clock.initial" must be a whole number.
            {"type":"create","game":"g","clock":{}}             | "clock.initial" is missing.
            {"type":"create","game":"g","clock":{"perMove":9,"increment":1}} | A clock has either perMove, or initial and increment.
            """)
    void faultsAreNamed(String text, String explanation) {
        assertThatThrownBy(() -> Codec.decodeClient(text))
                .isInstanceOf(BadJsonException.class)
                .hasMessageStartingWith(explanation);
    }

    @Test
    void aFaultKeepsItsRequestId() {
        assertThatThrownBy(() -> Codec.decodeClient("{\"type\":\"join\",\"id\":4}"))
                .isInstanceOfSatisfying(
                        BadJsonException.class, e -> assertThat(e.id()).isEqualTo(RequestId.of(4)));
    }

    @Test
    void deepNestingIsRefused() {
        assertThatThrownBy(() -> Codec.decodeClient("{\"a\":" + "[".repeat(100_000)))
                .hasMessageContaining("nested more than 32 deep");
    }

    @Test
    void secretsStayOutOfToString() {
        assertThat(List.of(
                                new ClientMessage.Hello(1, "Anne", "s3cret", null),
                                new ClientMessage.Register("Anne", "s3cret"),
                                new ClientMessage.Login("Anne", "s3cret"),
                                new ServerMessage.Welcome(
                                        1, new Player("1", "Anne", true, false), "s3cret", List.of(), List.of()))
                        .toString())
                .contains("Anne")
                .doesNotContain("s3cret");
    }
}
