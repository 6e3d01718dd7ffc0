package dev.parlour.games.spades;

import dev.parlour.game.About;
import dev.parlour.game.Addressed;
import dev.parlour.game.Bot;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.HasTeams;
import dev.parlour.game.HasTimers;
import dev.parlour.game.ListsMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.game.WantsStandIns;
import dev.parlour.games.spades.SpadesView.Phase;
import dev.parlour.protocol.Level;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** The rules of Spades. */
public final class Spades
        implements Game<Spades.Options, SpadesState, SpadesMove, SpadesView>,
                HasTeams<Spades.Options>,
                HasTimers<SpadesState>,
                ListsMoves<SpadesMove, SpadesView>,
                HasBots<Spades.Options, SpadesMove, SpadesView>,
                WantsStandIns {
    static final int SEATS = 4;
    static final int TRICKS = 13;

    /**
     * How long a game and a turn last.
     *
     * @param target the score that ends the game
     * @param hands the number of hands that ends it sooner, if any
     * @param turnSeconds the time for a bid or a card, or 0 for no limit
     */
    public record Options(int target, @Nullable Integer hands, int turnSeconds) {
        public Options {
            require(target >= 1 && target <= 2000, "target must be from 1 to 2000.");
            require(hands == null || (hands >= 1 && hands <= 100), "hands must be from 1 to 100, or left out.");
            require(turnSeconds >= 0 && turnSeconds <= 3600, "turnSeconds must be from 1 to 3600, or 0 for no limit.");
        }

        private static void require(boolean valid, String message) {
            if (!valid) {
                throw new IllegalArgumentException(message);
            }
        }
    }

    @Override
    public About about() {
        return new About("spades", "Spades", """
                You and the partner opposite bid how many of the 13 tricks you will take, and then try to take them.

                Follow the suit that was led if you can. The highest spade takes the trick, or else the highest card \
                of that suit. You may lead a spade only after one has been played, or if you hold nothing else.

                Make your side's bids together and score 10 for each trick bid; fall short and lose as much. Each \
                extra trick is a bag, worth 1, but every tenth bag costs 100. A bid of 0 is nil: it scores 100 if \
                you take no trick, and loses 100 if you do.

                The higher score wins once a side reaches the target, usually 300, or falls to -200.""");
    }

    @Override
    public Options defaults() {
        return new Options(300, null, 30);
    }

    @Override
    public int seats(Options options) {
        return SEATS;
    }

    @Override
    public int team(Options options, int seat) {
        return seat % 2;
    }

    @Override
    public List<Class<?>> events() {
        return List.of(SpadesEvent.class);
    }

    @Override
    public SpadesState start(Setup<Options> setup) {
        // A lone person among bots keeps nobody waiting, so their turns are not timed.
        long people = setup.sitters().stream().filter(sitter -> !sitter.bot()).count();
        boolean timed = setup.options().turnSeconds() > 0 && people > 1;
        Deal deal = new Deal(setup.dice().roll(SEATS), Cards.deal(setup.dice()));
        return new SpadesState(setup.options(), timed, deal, null, List.of());
    }

    @Override
    public List<Addressed> startEvents(SpadesState first) {
        return dealt(first.deal());
    }

    private static List<Addressed> dealt(Deal deal) {
        return bySeat(
                seat -> Addressed.to(seat, new SpadesEvent.Dealt(deal.hands().get(seat))));
    }

    @Override
    public Status status(SpadesState state) {
        return state.ending()
                .map(reason -> Status.byScore(bySeat(seat -> state.scores().get(seat % 2)), reason))
                .orElseGet(() -> Status.toMove(state.deal().toMove()));
    }

    @Override
    public SpadesView view(SpadesState state, Viewer viewer) {
        return state.view(viewer);
    }

    @Override
    public List<SpadesMove> legalMoves(SpadesView view, int seat) {
        return view.phase() == Phase.BIDDING
                ? IntStream.rangeClosed(0, TRICKS)
                        .<SpadesMove>mapToObj(SpadesMove.Bid::new)
                        .toList()
                : view.playable().stream().<SpadesMove>map(SpadesMove.Play::new).toList();
    }

    @Override
    public Step<SpadesState> play(SpadesState state, int seat, SpadesMove move, Dice dice) {
        SpadesView view = state.view(new Viewer(seat, false));
        return legalMoves(view, seat).contains(move) ? apply(state, move, null, dice) : refusal(view, move);
    }

    /** Says why a move is not among the legal ones. */
    private static Step<SpadesState> refusal(SpadesView view, SpadesMove move) {
        boolean bidding = view.phase() == Phase.BIDDING;
        if (!(move instanceof SpadesMove.Play play)) {
            return bidding
                    ? Step.refuse("bad_bid", "Bid from 0 (nil) to 13 tricks.")
                    : Step.refuse("wrong_phase", "The bidding is over. Play a card.");
        }
        if (bidding) {
            return Step.refuse("wrong_phase", "Bid first, from 0 (nil) to 13 tricks.");
        }
        if (!Cards.DECK.contains(play.card())) {
            return Step.refuse("not_in_hand", "That is not a card. Write its rank and its suit, as in AS, 10D or 2C.");
        }
        if (!view.hand().contains(play.card())) {
            return Step.refuse("not_in_hand", "You do not hold " + play.card() + ".");
        }
        return view.trick().isEmpty()
                ? Step.refuse("spades_not_broken", "You may not lead a spade until one has been played.")
                : Step.refuse(
                        "must_follow_suit",
                        "You must follow suit: "
                                + Cards.suit(view.trick().get(0).card()) + " were led.");
    }

    /** Makes a legal move for the seat whose turn it is. */
    private static Step<SpadesState> apply(SpadesState state, SpadesMove move, @Nullable Boolean timedOut, Dice dice) {
        int seat = state.deal().toMove();
        if (move instanceof SpadesMove.Bid bid) {
            return Step.to(
                    state.with(state.deal().bid(bid.tricks())), new SpadesEvent.Bid(seat, bid.tricks(), timedOut));
        }
        String card = ((SpadesMove.Play) move).card();
        Deal deal = state.deal().play(card);
        List<Record> events = new ArrayList<>(List.of(new SpadesEvent.Played(seat, card, timedOut)));
        if (deal.trick().isEmpty()) {
            events.add(new SpadesEvent.TrickWon(
                    Objects.requireNonNull(deal.lastTrick()).winner()));
        }
        SpadesState next = state.with(deal);
        if (deal.isFinished()) {
            next = next.scored();
            events.add(new SpadesEvent.HandScored(
                    next.sheet().get(state.sheet().size()).points(), next.scores()));
            if (next.ending().isEmpty()) {
                next = next.with(new Deal((deal.dealer() + 1) % SEATS, Cards.deal(dice)));
                events.addAll(dealt(next.deal()));
            }
        }
        return new Step.Accepted<>(next, List.copyOf(events));
    }

    /** Each turn's timer has a name of its own, so that it starts afresh even when one seat moves twice in a row. */
    @Override
    public List<Timer> timers(SpadesState state) {
        int turn = state.deal().bids().size() + state.deal().played().size();
        String name = "turn-" + state.sheet().size() + "-" + turn;
        return state.timed()
                ? List.of(new Timer(name, Duration.ofSeconds(state.options().turnSeconds())))
                : List.of();
    }

    @Override
    public Step<SpadesState> onTimer(SpadesState state, String name, Dice dice) {
        return apply(state, safeMove(state.view(new Viewer(state.deal().toMove(), false))), true, dice);
    }

    /**
     * Bids the aces and the king of spades, but never nil, or plays the lowest card and keeps the spades. It asks no
     * bot, because stored games must replay the same after the bots have changed.
     */
    private static SpadesMove safeMove(SpadesView view) {
        if (view.phase() == Phase.BIDDING) {
            long sure = view.hand().stream()
                    .filter(card -> card.startsWith("A") || card.equals("KS"))
                    .count();
            return new SpadesMove.Bid((int) Math.max(1, sure));
        }
        return new SpadesMove.Play(Collections.min(view.playable(), Cards.BY_STRENGTH));
    }

    @Override
    public Bot<SpadesMove, SpadesView> bot(Level level, Options options, RandomGenerator random) {
        return switch (level) {
            case EASY -> new BeginnerBot(random);
            case NORMAL -> new RuleOfThumbBot();
            case HARD -> new SamplingBot(options, random);
        };
    }

    static int partner(int seat) {
        return (seat + 2) % SEATS;
    }

    static <T> List<T> byTeam(IntFunction<T> value) {
        return List.of(value.apply(0), value.apply(1));
    }

    static <T> List<T> bySeat(IntFunction<T> value) {
        return IntStream.range(0, SEATS).mapToObj(value).toList();
    }
}
