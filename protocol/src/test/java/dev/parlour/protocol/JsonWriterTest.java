package dev.parlour.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import com.fasterxml.jackson.annotation.JsonValue;
import java.io.ByteArrayOutputStream;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.core.JacksonException;

/** The fast writer is held to Jackson, which is its slow and obvious twin. */
class JsonWriterTest {
    enum Shade {
        DARK_RED,
        @JsonProperty("azure")
        BLUE {}
    }

    record Plain(
            int count, long big, boolean isOn, @Nullable String uRL, Shade shade, List<@Nullable Plain> more) {}

    record Unusual(double share, char mark, byte[] bytes, int[][] rows, Optional<String> maybe, Set<Integer> some) {}

    record Derived(int side) {
        public int getArea() {
            return side * side;
        }

        @Override
        public int side() {
            return -side;
        }
    }

    record Annotated(
            @JsonIgnore String secret,

            @JsonInclude(JsonInclude.Include.ALWAYS) @Nullable
            String shown) {}

    interface Hides {
        @JsonIgnore
        String secret();
    }

    record Inherits(String secret, int open) implements Hides {}

    record Wrapper(@JsonValue String text) {}

    @JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME)
    interface Piece {}

    record Pawn(int file) implements Piece {}

    record Holder(List<Piece> pieces, Map<String, Object> anything) {}

    record Empty() {}

    static Stream<Object> values() {
        Plain plain = new Plain(-1, 1L << 40, true, null, Shade.DARK_RED, Arrays.asList((Plain) null));
        return Stream.of(
                new Plain(0, 0, false, "a/b <é> \u007f\u2028 😀 \ud83d", Shade.BLUE, List.of(plain, plain)),
                "\"\\\n\t\0\u001f",
                new Unusual(0.1, '"', new byte[] {1}, new int[][] {{1}, {}}, Optional.empty(), Set.of(1)),
                new Derived(3),
                new Annotated("hidden", null),
                new Inherits("hidden", 1),
                new Holder(List.of(new Pawn(1)), Map.of("w", new Wrapper("x"), "n", new BigDecimal("1.10"))),
                new Empty(),
                Map.of(1, List.of(), 2, Map.of()),
                Map.of(Shade.DARK_RED, 1, "a\"", 2),
                Collections.singletonMap("nothing", null),
                new LinkedList<>(List.of(plain)),
                Payload.ofKind(plain),
                Payload.ofKind(new Empty()),
                Payload.ofKind(new Annotated("hidden", "x")),
                Payload.parse("{\"a\":[1.5,null]}"));
    }

    @ParameterizedTest
    @MethodSource("values")
    void theTextIsJacksons(Object value) {
        assertThat(JsonWriter.write(value)).isEqualTo(Json.MAPPER.writeValueAsString(value));
    }

    @Test
    void soIsThatOfAnUpdate() {
        Payload view = Payload.of(new Derived(2));
        ServerMessage update = new ServerMessage.Update(
                "ROOM",
                1,
                2,
                List.of(0),
                null,
                view,
                List.of(Payload.ofKind(new Derived(1))),
                null,
                new Result(null, "x", "y"));
        ByteArrayOutputStream jacksons = new ByteArrayOutputStream();
        Codec.encode(update, RequestId.of("a\"b"), jacksons);

        assertThat(JsonShape.of(update).kind()).isEqualTo(JsonShape.Kind.RECORD);
        assertThat(Codec.encode(update, RequestId.of("a\"b"))).isEqualTo(jacksons.toString(StandardCharsets.UTF_8));
    }

    @Test
    void aCycleIsRefused() {
        List<Object> cycle = new ArrayList<>();
        cycle.add(cycle);

        assertThatThrownBy(() -> JsonWriter.write(cycle)).isInstanceOf(JacksonException.class);
    }
}
