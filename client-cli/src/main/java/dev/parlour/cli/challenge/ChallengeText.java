package dev.parlour.cli.challenge;

import dev.parlour.cli.games.GameUis;
import dev.parlour.cli.text.PlayerLabels;
import dev.parlour.cli.text.RoomText;
import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.Participant;
import dev.parlour.protocol.ServerMessage.Welcome;
import java.util.List;

/** Sentences about challenges. */
public final class ChallengeText {
    public static final String CANCELLED = "The challenge is cancelled.";

    private ChallengeText() {}

    /** Says who challenges the player, and to what. */
    public static String heading(Challenge challenge, Welcome welcome) {
        return PlayerLabels.name(challenge.from()) + " challenges you to " + RoomText.title(welcome, challenge.game())
                + ".";
    }

    /** Gives all that the player agrees to, their side included. */
    public static String terms(Challenge challenge) {
        List<String> sides = GameUis.dialogue(challenge.game()).sides();
        String side = challenge.seat() < sides.size() ? " You play " + sides.get(challenge.seat()) + "." : "";
        return RoomText.terms(challenge.options(), challenge.clock(), challenge.rated()) + "." + side;
    }

    /** Names a received challenge in a list. */
    public static String from(Challenge challenge, Welcome welcome) {
        return "From " + PlayerLabels.name(challenge.from()) + ": " + RoomText.title(welcome, challenge.game());
    }

    /** Names a sent challenge in a list. */
    public static String to(Challenge challenge, Welcome welcome) {
        return "To " + PlayerLabels.name(challenge.to()) + ": " + RoomText.title(welcome, challenge.game());
    }

    public static String withdrawn(Challenge challenge) {
        return "The challenge from " + PlayerLabels.name(challenge.from()) + " is no longer open.";
    }

    public static String declined(Challenge challenge) {
        return "You have declined the challenge from " + PlayerLabels.name(challenge.from()) + ".";
    }

    /** Names whom a block of this player covers. A guest can come back as another, so it covers them all. */
    public static String whomToBlock(Participant player) {
        return player.guest() ? BlockChange.GUESTS : player.name();
    }

    public static String blocked(String whom) {
        return "You will get no more challenges from " + whom + ".";
    }
}
