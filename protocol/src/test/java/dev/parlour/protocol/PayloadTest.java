package dev.parlour.protocol;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import org.junit.jupiter.api.Test;

class PayloadTest {
    sealed interface Move {
        record AutoPlace() implements Move {}

        record Place(List<String> cells) implements Move {}

        record Paint(List<List<Integer>> cells, double density) implements Move {}
    }

    enum Edge {
        DEAD,
        WRAP_AROUND
    }

    record Options(int width, Edge edge) {
        Options {
            if (width < 1) {
                throw new IllegalArgumentException("The width must be at least 1.");
            }
        }
    }

    private static final Options DEFAULTS = new Options(40, Edge.DEAD);

    @Test
    void theKindIsTheRecordsName() {
        Payload payload = Payload.ofKind(new Move.AutoPlace());

        assertThat(payload).hasToString("{\"kind\":\"autoPlace\"}");
        assertThat(Payload.parse(payload.toString()).asOneOf(Move.class)).isEqualTo(new Move.AutoPlace());
    }

    @Test
    void anUnknownKindListsTheKnownOnes() {
        assertThatThrownBy(() -> Payload.parse("{\"kind\":\"fly\"}").asOneOf(Move.class))
                .hasMessage("\"kind\" must be one of: autoPlace, paint, place.");
    }

    @Test
    void nullsInsideListsAreRefusedAtAnyDepth() {
        assertThatThrownBy(() -> Payload.parse("{\"cells\":[\"A1\",null]}").as(Move.Place.class))
                .hasMessage("\"cells[1]\" is missing.");
        assertThatThrownBy(() ->
                        Payload.parse("{\"cells\":[[1,null]],\"density\":1}").as(Move.Paint.class))
                .hasMessage("\"cells[0][1]\" is missing.");
    }

    @Test
    void aWholeNumberServesAsAFraction() {
        assertThat(Payload.parse("{\"cells\":[],\"density\":1}")
                        .as(Move.Paint.class)
                        .density())
                .isEqualTo(1.0);
    }

    @Test
    void defaultsFillWhatIsAbsentAndWordsAreReadInAnyCase() {
        Payload given = Payload.parse("{\"width\":null,\"edge\":\" Wrap_Around \"}");

        assertThat(given.over(DEFAULTS, Options.class)).isEqualTo(new Options(40, Edge.WRAP_AROUND));
    }

    @Test
    void aConstructorsRefusalReachesTheSender() {
        assertThatThrownBy(() -> Payload.parse("{\"width\":0}").over(DEFAULTS, Options.class))
                .isInstanceOf(BadJsonException.class)
                .hasMessage("The width must be at least 1.");
    }
}
