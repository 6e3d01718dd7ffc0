package dev.parlour.cli.roompage;

import dev.parlour.cli.canvas.TextWidth;
import dev.parlour.cli.challenge.ChallengeText;
import dev.parlour.cli.challenge.OpenChallenges;
import dev.parlour.cli.page.PageContext;
import dev.parlour.protocol.Challenge;
import dev.parlour.protocol.ClientMessage;
import dev.parlour.protocol.ServerMessage;
import dev.parlour.protocol.ServerMessage.Activity;
import dev.parlour.protocol.ServerMessage.Notice;
import java.util.Optional;
import java.util.function.Consumer;

/** Tells the full-screen player of the challenges that they receive, whichever page they are on. */
public final class ChallengeInbox {
    private static final int NAME_COLUMNS = 17;

    private final PageContext context;
    private final OpenChallenges challenges;
    private Consumer<Challenge> opener = challenge -> {};
    private String player = "";

    ChallengeInbox(PageContext context) {
        this.context = context;
        challenges = new OpenChallenges(
                answered -> context.ask(
                        new ClientMessage.Challenges(),
                        answer -> answered.accept(Optional.of(answer)),
                        why -> answered.accept(Optional.empty())),
                this::announce,
                gone -> context.say(ChallengeText.withdrawn(gone)));
    }

    /** Returns the challenges of whoever is logged in now. */
    public OpenChallenges current() {
        String now = context.welcome().player().id();
        if (!now.equals(player)) {
            player = now;
            challenges.clear();
        }
        return challenges;
    }

    /** Sets the action that opens a challenge's page. */
    public void onShow(Consumer<Challenge> open) {
        opener = open;
    }

    private void announce(Challenge challenge) {
        context.say(ChallengeText.heading(challenge, context.welcome()) + " " + ChallengeText.terms(challenge));
    }

    /** Returns whether a room is a challenge that waits for the player's answer. */
    public boolean isOpen(String room) {
        return current().received(room).isPresent();
    }

    /** Opens the page of a room's challenge, and returns whether there is one. */
    public boolean show(String room) {
        Optional<Challenge> challenge = current().received(room);
        challenge.ifPresent(opener);
        return challenge.isPresent();
    }

    Optional<GameAlert> alert() {
        return current().received().stream()
                .findFirst()
                .map(first -> new GameAlert(
                        first.room(), TextWidth.clip(first.from().name(), NAME_COLUMNS) + " challenges you"));
    }

    public void refresh(Runnable then) {
        current().refresh(then);
    }

    void onActivity(Activity news, Consumer<Activity> passOn) {
        current().filter(news, passOn);
    }

    void onMessage(ServerMessage message) {
        if (message instanceof ServerMessage.Room room && room.seat() != null) {
            challenges.accepted(room.room());
        } else if (message instanceof ServerMessage.Welcome welcome
                && !player.isEmpty()
                && !welcome.player().id().equals(player)) {
            refresh(() -> {});
        } else if (message instanceof Notice notice
                && notice.code().equals(Notice.CHALLENGE_DECLINED)
                && notice.room() != null) {
            challenges.closed(notice.room());
        }
    }
}
