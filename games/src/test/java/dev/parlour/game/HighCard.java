package dev.parlour.game;

import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The guide's game of many seats. In each of five rounds all choose a card at once, and the highest wins as many points
 * as the round's number.
 */
public class HighCard
        implements Game<HighCard.Options, HighCard.State, HighCard.Play, HighCard.View>,
                DealsStates<HighCard.State, HighCard.Play, HighCard.View>,
                HasSeatRange<HighCard.Options>,
                HasTimers<HighCard.State>,
                HandlesForfeits<HighCard.State>,
                HidesTurn<HighCard.State> {
    private static final int ROUNDS = 5;

    public record Options() {}

    public record Play(int card) {}

    public record Dealt(List<Integer> cards) {}

    /** A chosen card stays in the hand until the round ends. It is 0 before the choice. */
    public record Player(List<Integer> hand, int chosen, int score) {}

    public record State(int round, List<Player> players, List<Integer> shown) {
        State with(int seat, Player player) {
            List<Player> next = new ArrayList<>(players);
            next.set(seat, player);
            return new State(round, next, shown);
        }

        IntStream inPlay() {
            return IntStream.range(0, players.size())
                    .filter(seat -> !players.get(seat).hand().isEmpty());
        }

        int[] waiting() {
            return inPlay().filter(seat -> players.get(seat).chosen() == 0).toArray();
        }

        List<Integer> scores() {
            return players.stream().map(Player::score).toList();
        }
    }

    /** A hidden card is 0. */
    public record View(int round, List<Player> players, List<Integer> shown) {}

    /** The same game for two partnerships. */
    public static class Pairs extends HighCard implements HasTeams<Options> {
        @Override
        public int minSeats(Options options) {
            return 4;
        }

        @Override
        public int team(Options options, int seat) {
            return seat % 2;
        }

        @Override
        Status ranking(List<Integer> scores) {
            int even = scores.get(0) + scores.get(2);
            int odd = scores.get(1) + scores.get(3);
            return Status.byScore(List.of(even, odd, even, odd), "most_points");
        }
    }

    @Override
    public About about() {
        return new About("high-card", "High card", "The highest card wins as many points as the round's number.");
    }

    @Override
    public Options defaults() {
        return new Options();
    }

    @Override
    public int seats(Options options) {
        return 4;
    }

    @Override
    public int minSeats(Options options) {
        return 2;
    }

    @Override
    public State start(Setup<Options> setup) {
        List<Integer> deck = deck();
        List<Player> players = new ArrayList<>();
        setup.sitters().forEach(sitter -> players.add(new Player(draw(ROUNDS, deck, setup.dice()), 0, 0)));
        return new State(1, players, List.of());
    }

    private static List<Integer> deck() {
        return new ArrayList<>(IntStream.rangeClosed(1, 4 * ROUNDS).boxed().toList());
    }

    private static List<Integer> draw(int count, List<Integer> deck, Dice dice) {
        return Stream.generate(() -> deck.remove(dice.roll(deck.size())))
                .limit(count)
                .sorted()
                .toList();
    }

    @Override
    public List<Addressed> startEvents(State first) {
        return first.inPlay()
                .mapToObj(seat ->
                        Addressed.to(seat, new Dealt(first.players().get(seat).hand())))
                .toList();
    }

    @Override
    public Status status(State state) {
        return state.inPlay().count() < 2 ? ranking(state.scores()) : Status.toMove(state.waiting());
    }

    Status ranking(List<Integer> scores) {
        return Status.byScore(scores, "most_points");
    }

    @Override
    public List<Play> legalMoves(View view, int seat) {
        return view.players().get(seat).hand().stream().map(Play::new).toList();
    }

    @Override
    public Step<State> play(State state, int seat, Play move, Dice dice) {
        return state.players().get(seat).hand().contains(move.card())
                ? Step.to(settle(choose(state, seat, move.card())))
                : Step.refuse("not_in_hand", "Choose a card of your own.");
    }

    private static State choose(State state, int seat, int card) {
        Player player = state.players().get(seat);
        return state.with(seat, new Player(player.hand(), card, player.score()));
    }

    /** Ends the round if nobody is left to choose. */
    private static State settle(State state) {
        if (state.waiting().length > 0) {
            return state;
        }
        List<Integer> cards = state.players().stream().map(Player::chosen).toList();
        List<Player> players = state.players().stream()
                .map(player -> new Player(
                        player.hand().stream()
                                .filter(card -> card != player.chosen())
                                .toList(),
                        0,
                        player.score() + (player.chosen() == Collections.max(cards) ? state.round() : 0)))
                .toList();
        return new State(
                state.round() + 1,
                players,
                Stream.concat(state.shown().stream(), cards.stream()).toList());
    }

    @Override
    public List<Timer> timers(State state) {
        return List.of(new Timer("round " + state.round(), Duration.ofSeconds(20)));
    }

    @Override
    public Step<State> onTimer(State state, String name, Dice dice) {
        State next = state;
        for (int seat : state.waiting()) {
            next = choose(next, seat, state.players().get(seat).hand().get(0));
        }
        return Step.to(settle(next));
    }

    @Override
    public Step<State> onForfeit(State state, int seat, Dice dice) {
        return Step.to(settle(state.with(seat, new Player(List.of(), 0, -1))));
    }

    @Override
    public boolean isOut(State state, int seat) {
        return state.players().get(seat).hand().isEmpty();
    }

    @Override
    public boolean hidesTurn(State state) {
        return true;
    }

    @Override
    public View view(State state, Viewer viewer) {
        List<Player> players = new ArrayList<>();
        for (Player player : state.players()) {
            List<Integer> backs = Collections.nCopies(player.hand().size(), 0);
            players.add(viewer.maySee(players.size()) ? player : new Player(backs, 0, player.score()));
        }
        return new View(state.round(), players, state.shown());
    }

    @Override
    public State dealState(View view, int seat, Dice dice) {
        List<Integer> unseen = deck();
        unseen.removeAll(view.shown());
        unseen.removeAll(view.players().get(seat).hand());
        List<Player> players = new ArrayList<>(view.players());
        for (int other = 0; other < players.size(); other++) {
            Player hidden = players.get(other);
            if (other != seat) {
                players.set(other, new Player(draw(hidden.hand().size(), unseen, dice), 0, hidden.score()));
            }
        }
        return new State(view.round(), players, view.shown());
    }
}
