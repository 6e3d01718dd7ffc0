package dev.parlour.server.store;

import dev.parlour.protocol.RoomStatus;
import dev.parlour.server.room.Commit;
import dev.parlour.server.room.JournalEntry;
import dev.parlour.server.room.RoomSummary;

/** Keeps a challenge's row in step with its room, in the room's own transactions. */
final class ChallengeIndex {
    private ChallengeIndex() {}

    /** Notes what a commit does to a challenge. Once that is accepted only its end changes it, and after that nothing. */
    static void follow(Sql sql, Commit commit, RoomSummary summary, int challenger, long date) {
        ChallengeState state = stateAfter(commit, summary, 1 - challenger);
        sql.execute(
                """
                UPDATE challenge SET state = ?, counts_until = ?, room = ?, challenger_seat = ?
                WHERE origin = ? AND (state IN ('CLAIMED', 'UNANSWERED') OR state = 'ACCEPTED' AND ?)""",
                state.name(),
                date + state.counts.toMillis(),
                commit.room(),
                challenger,
                summary.opened().origin(),
                !state.isOpen());
    }

    private static ChallengeState stateAfter(Commit commit, RoomSummary summary, int challenged) {
        if (summary.started()) {
            return ChallengeState.STARTED;
        }
        if (summary.status() == RoomStatus.OVER) {
            return summary.players().get(challenged) == null
                    ? ChallengeState.DECLINED_UNSEEN
                    : ChallengeState.WITHDRAWN;
        }
        boolean joins = commit.entries().stream()
                .anyMatch(entry ->
                        entry instanceof JournalEntry.Sat sat && sat.seat() == challenged && sat.invited() == null);
        return joins ? ChallengeState.ACCEPTED : ChallengeState.UNANSWERED;
    }
}
