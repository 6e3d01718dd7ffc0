package dev.parlour.games.shootout;

import dev.parlour.game.About;
import dev.parlour.game.Bot;
import dev.parlour.game.Describes;
import dev.parlour.game.Dice;
import dev.parlour.game.Game;
import dev.parlour.game.HasBots;
import dev.parlour.game.RestrictsNewMoves;
import dev.parlour.game.Setup;
import dev.parlour.game.Sitter;
import dev.parlour.game.Status;
import dev.parlour.game.Step;
import dev.parlour.game.Viewer;
import dev.parlour.games.shootout.ShootoutView.Phase;
import dev.parlour.protocol.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The rules of Football Shootout. */
public final class Shootout
        implements Game<Shootout.Options, ShootoutState, ShootoutMove, ShootoutView>,
                HasBots<Shootout.Options, ShootoutMove, ShootoutView>,
                RestrictsNewMoves<ShootoutState, ShootoutMove>,
                Describes<Shootout.Options> {
    /** The most characters in a team's name. */
    public static final int MAX_NAME_LENGTH = 30;

    /** The club that a bot fields, and the number that all the clubs' footballers are generated from. */
    public record Options(Club club, long rosters) {
        /** The largest whole number that JavaScript holds safely. */
        public static final long MAX_ROSTERS = (1L << 53) - 1;

        public Options {
            if (rosters < 0 || rosters > MAX_ROSTERS) {
                throw new IllegalArgumentException("rosters must be a whole number from 0 to " + MAX_ROSTERS + ".");
            }
        }
    }

    @Override
    public About about() {
        return new About("shootout", "Football Shootout", """
                Name your team, pick five legends and captain them against a friend or a club. Whoever wins the toss \
                attacks in phases 1, 3 and 5, and defends in 2 and 4.

                In each phase both sides choose at once, in secret, and it is a goal unless the defence picked the \
                counter. A slide tackle stops a pass or a dribble. A block tackle stops a shot, from near or far.

                If the score is level after five phases, one shot in extra time settles it. Legends shoot against a \
                club; otherwise the side that lost the toss does. The striker goes left or right and the keeper \
                dives. A goal wins, and a save starts a counter-attack that wins for the keeper's side.""");
    }

    @Override
    public List<Class<?>> events() {
        return List.of(ShootoutEvent.class);
    }

    @Override
    public Options defaults() {
        return new Options(Club.BARONS, 0);
    }

    @Override
    public Rosters describe(Options options) {
        return Rosters.of(options.rosters());
    }

    @Override
    public ShootoutState start(Setup<Options> setup) {
        Rosters rosters = describe(setup.options());
        Club club = setup.options().club();
        List<Team> teams = new ArrayList<>();
        for (Sitter sitter : setup.sitters()) {
            if (sitter.bot()) {
                teams.add(rosters.team(club));
                club = club.next();
            } else {
                teams.add(Team.unpicked(sitter.name()));
            }
        }
        return new ShootoutState(List.copyOf(teams), null, List.of(), null);
    }

    @Override
    public Status status(ShootoutState state) {
        return state.phase() == Phase.OVER
                ? Status.won(state.leader(), state.wentToExtraTime() ? "extra_time" : "full_time")
                : Status.toMove(IntStream.of(0, 1).filter(state::waitsFor).toArray());
    }

    @Override
    public Step<ShootoutState> play(ShootoutState state, int seat, ShootoutMove move, Dice dice) {
        if (state.phase() == Phase.TEAMS) {
            return move instanceof ShootoutMove.Team submitted
                    ? TeamValidator.validate(state, seat, submitted, dice)
                    : Step.refuse("wrong_phase", "Name your team and pick its players first.");
        }
        if (!(move instanceof ShootoutMove.Choose choose)) {
            return Step.refuse("wrong_phase", "The teams are already on the pitch.");
        }
        List<Choice> choices = state.decision(seat).choices();
        return choices.stream()
                .filter(choice -> choice.isWritten(choose.choice()))
                .findFirst()
                .map(choice -> ChoiceResolver.decide(state, seat, choice, dice))
                .orElseGet(() -> Step.refuse(
                        "unknown_choice",
                        "Choose %s or %s."
                                .formatted(choices.get(0).word(), choices.get(1).word())));
    }

    /** Also refuses a team that has the other team's name. Stored matches may have two such teams. */
    @Override
    public Step<ShootoutState> playNew(ShootoutState state, int seat, ShootoutMove move, Dice dice) {
        Step<ShootoutState> step = play(state, seat, move, dice);
        Team other = state.team(1 - seat);
        if (state.phase() == Phase.TEAMS
                && step instanceof Step.Accepted<ShootoutState> accepted
                && other.isCalled(accepted.state().team(seat).name())) {
            return Step.refuse("name_taken", other.nameTaken());
        }
        return step;
    }

    @Override
    public ShootoutView view(ShootoutState state, Viewer viewer) {
        Phase phase = viewer.gameOver() ? Phase.OVER : state.phase();
        boolean inPlay = phase == Phase.PLAY || phase == Phase.EXTRA_TIME;
        Integer seat = viewer.seat();
        Decision decision =
                seat != null && (inPlay || phase == Phase.TOSS) && state.waitsFor(seat) ? state.decision(seat) : null;
        ShootoutState.Pending pending = inPlay ? state.pending() : null;
        return new ShootoutView(
                phase,
                phase == Phase.OVER ? state.plays().size() : state.round(),
                state.teams(),
                state.score(),
                inPlay ? state.attacker() : null,
                decision != null ? decision.prompt() : situation(state, phase, viewer),
                decision != null ? decision.choices() : List.of(),
                List.of(inPlay && state.hasChosen(0), inPlay && state.hasChosen(1)),
                pending != null && viewer.sitsIn(pending.seat()) ? pending.choice() : null,
                state.toss(),
                state.plays());
    }

    private static String situation(ShootoutState state, Phase phase, Viewer viewer) {
        return switch (phase) {
            case TEAMS ->
                IntStream.of(0, 1).anyMatch(seat -> viewer.sitsIn(seat) && state.waitsFor(seat))
                        ? "Name your team and pick five legends."
                        : "Waiting for the teams to be picked.";
            case TOSS -> "Waiting for " + state.team(0).captain() + " to call the toss.";
            case PLAY, EXTRA_TIME ->
                state.pending() == null
                        ? "Both sides are choosing."
                        : "Waiting for "
                                + state.team(state.hasChosen(0) ? 1 : 0).name() + " to choose.";
            case OVER -> "The match is over.";
        };
    }

    @Override
    public Bot<ShootoutMove, ShootoutView> bot(Level level, Options options, RandomGenerator random) {
        return new ShootoutBot(
                options.club(),
                random,
                switch (level) {
                    case EASY -> ChoiceTactic.habit(random);
                    case NORMAL -> (view, seat) -> random.nextInt(2);
                    case HARD -> new PredictingTactic(random);
                });
    }
}
