package dev.parlour.server.room;

import dev.parlour.protocol.ServerMessage.Notice;

/** Words the notices of a challenge. */
public final class ChallengeNotices {
    private ChallengeNotices() {}

    static Notice invited(String room, String challenger, String title) {
        return new Notice(Notice.INVITED, "%s challenges you to a game of %s.".formatted(challenger, title), room);
    }

    public static Notice declined(String room, String challenged) {
        return new Notice(Notice.CHALLENGE_DECLINED, challenged + " has declined your challenge.", room);
    }
}
