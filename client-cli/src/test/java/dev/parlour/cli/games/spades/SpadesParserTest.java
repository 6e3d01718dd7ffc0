package dev.parlour.cli.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.cli.dialogue.ParsedLine;
import dev.parlour.games.spades.SpadesMove;
import dev.parlour.games.spades.SpadesView;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.games.spades.SpadesView.PlayedCard;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SpadesParserTest {
    @ParameterizedTest
    @CsvSource({
        "as,AS",
        "A♠,AS",
        "A♠️,AS",
        "♥Q,QH",
        "Ace of Spades,AS",
        "play the ten of clubs.,TC",
        "10 d,TD",
        "td,TD",
        "d10,TD",
        "jack diamonds,JD",
        "ac,AC",
        "two h,2H"
    })
    void cardsAreReadAsPeopleWriteThem(String line, String card) {
        assertThat(SpadesParser.cards(line)).containsExactly(card);
    }

    @ParameterizedTest
    @CsvSource({"nil,0", "N,0", "0,0", "3,3", "bid 4,4", "I bid five tricks,5", "13,13"})
    void bidsAreReadAsPeopleWriteThem(String line, int tricks) {
        assertThat(SpadesParser.bid(line)).contains(tricks);
    }

    @ParameterizedTest
    @ValueSource(strings = {"14", "-1", "1.2", "1 2", "99999999999", "1s", "11h", "as ks", "ss", "of", "%s", "٣"})
    void nonsenseIsNeitherABidNorACard(String line) {
        assertThat(SpadesParser.bid(line)).isEmpty();
        assertThat(SpadesParser.cards(line)).isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ks |    | Spades cannot be led until one has been played.
            3d | 9H | You must follow suit: hearts were led.
            ah |    | You do not hold the ace of hearts.
            c  |    | You hold no such card.
            h  | 9H | Which one? KH 3H
            """)
    void aRefusalSaysWhy(String line, String led, String reason) {
        assertThat(SpadesParser.parse(line, afterLead(led))).isEqualTo(new ParsedLine.Reply(reason));
    }

    @Test
    void aRankAloneMeansTheOnePlayableCardThatHasIt() {
        assertThat(SpadesParser.parse("king", afterLead("9H"))).isEqualTo(ParsedLine.move(new SpadesMove.Play("KH")));
    }

    private static SpadesView afterLead(String led) {
        List<PlayedCard> trick = led == null ? List.of() : List.of(new PlayedCard(3, led));
        List<Integer> zeros = List.of(0, 0);
        return new SpadesView(
                Phase.PLAYING,
                1,
                2,
                List.of("3D", "3H", "KH", "KS"),
                null,
                List.of(3, 3, 3, 3),
                List.of(0, 0, 0, 0),
                trick,
                trick,
                null,
                false,
                zeros,
                zeros,
                List.of(),
                300);
    }
}
