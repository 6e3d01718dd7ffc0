package dev.parlour.games.spades;

import static org.assertj.core.api.Assertions.assertThat;

import dev.parlour.game.Budget;
import dev.parlour.game.Viewer;
import dev.parlour.protocol.Level;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BiConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpadesBotsTest {
    private final Spades game = new Spades();
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void theFastTableAgreesWithTheRules() {
        forEachTurn((deal, view) -> {
            Playout table = Playout.of(view, deal.toMove());
            assertThat(table.playable()).isEqualTo(CardSets.of(view.playable()));
            assertThat(Spades.bySeat(table::tricks)).isEqualTo(view.tricks());
            for (String card : view.playable()) {
                Playout next = new Playout();
                next.copyFrom(table);
                next.move(Cards.DECK.indexOf(card));
                assertThat(next.toMove()).isEqualTo(deal.play(card).toMove());
            }
        });
    }

    @Test
    void everyGuessIsADealFromWhichTheSameCardsCouldHaveBeenPlayed() {
        forEachTurn((deal, view) -> {
            Playout guess = new Playout();
            new DealSampler(view, Playout.of(view, deal.toMove()), random).sample(guess);
            assertThat(guess.hand(deal.toMove())).isEqualTo(CardSets.of(view.hand()));
            List<List<String>> dealt = Spades.bySeat(seat -> Cards.DECK.stream()
                    .filter(card -> CardSets.has(guess.hand(seat), Cards.DECK.indexOf(card))
                            || view.played().contains(new SpadesView.PlayedCard(seat, card)))
                    .toList());
            assertThat(dealt).allSatisfy(hand -> assertThat(hand).hasSize(13));
            assertThat(dealt.stream().flatMap(List::stream)).doesNotHaveDuplicates();

            Deal again = new Deal(deal.dealer(), dealt, deal.bids(), List.of(), List.of());
            for (SpadesView.PlayedCard played : view.played()) {
                assertThat(view(again).playable()).contains(played.card());
                again = again.play(played.card());
            }
        });
    }

    @Test
    void guessesGiveTheStrongCardsToTheHighBidder() {
        Deal deal = new Deal(0, Cards.deal(random::nextInt)).bid(6).bid(0).bid(2);
        SpadesView view = view(deal);
        DealSampler sampler = new DealSampler(view, Playout.of(view, 0), random);
        Playout guess = new Playout();
        double lead = 0;
        for (int count = 0; count < 100; count++) {
            sampler.sample(guess);
            lead += BiddingRules.expectedTricks(guess.hand(1)) - BiddingRules.expectedTricks(guess.hand(2));
        }
        assertThat(lead / 100).isGreaterThan(2);
    }

    @ParameterizedTest
    @CsvSource({
        "2D 3D 5D 8D 2C 4C 6C 2H 3H 7H 9H 2S 4S, 0",
        "2D 3D 5D 8D 2C 4C 6C 2H 3H 7H 9H 2S AS, 1",
        "2D 3D AD 2C KC AC 2H 3H 7H 2S 4S KS AS, 5"
    })
    void normalBidsWhatAHandIsWorth(String hand, int bid) {
        List<String> cards = List.of(hand.split(" "));
        assertThat(normal(new Deal(3, Spades.bySeat(seat -> cards)))).isEqualTo(new SpadesMove.Bid(bid));
    }

    @ParameterizedTest
    @CsvSource({
        "wins cheaply, 3 3 3 3, 5H 6H 9H, 2H TH AH, TH",
        "spares its partner, 3 3 3 3, 5H KH 9H, 2H AH, 2H",
        "trumps low, 3 3 3 3, 5H 6H 9H, 2C 3S KS, 3S",
        "sheds danger on nil, 3 3 3 0, 5H 6H JH, 2H TH AH, TH",
        "covers its partner's nil, 3 0 3 3, 5H 9H 6H, 2H TH, TH",
        "leaves the trick to an opponent's nil, 3 3 0 3, 5H 6H 9H, 2H 8H AH, 8H"
    })
    void normalPlaysLastToATrickSoundly(String rule, String bids, String trick, String hand, String card) {
        Deal deal = new Deal(3, Spades.bySeat(seat -> List.of(hand.split(" "))));
        for (String bid : bids.split(" ", -1)) {
            deal = deal.bid(Integer.parseInt(bid));
        }
        for (String played : trick.split(" ", -1)) {
            deal = deal.play(played);
        }
        assertThat(normal(deal)).as(rule).isEqualTo(new SpadesMove.Play(card));
    }

    private SpadesMove normal(Deal deal) {
        return game.bot(Level.NORMAL, game.defaults(), random).move(view(deal), deal.toMove(), Budget.nodes(1));
    }

    /** Plays random hands, and shows each turn with the view of the seat to move. */
    private void forEachTurn(BiConsumer<Deal, SpadesView> check) {
        for (int hand = 0; hand < 20; hand++) {
            Deal deal = new Deal(hand % 4, Cards.deal(random::nextInt))
                    .bid(3)
                    .bid(0)
                    .bid(4)
                    .bid(2);
            while (!deal.isFinished()) {
                SpadesView view = view(deal);
                check.accept(deal, view);
                deal = deal.play(
                        view.playable().get(random.nextInt(view.playable().size())));
            }
        }
    }

    private SpadesView view(Deal deal) {
        return new SpadesState(game.defaults(), false, deal, null, List.of()).view(new Viewer(deal.toMove(), false));
    }
}
