package dev.parlour.games.shootout;

import java.util.List;

/** What a seat is asked to decide. */
enum Decision {
    CALL(Choice.HEADS, Choice.TAILS, "Call the toss: heads or tails?"),
    ATTACK(Choice.PASS, Choice.SHOOT, "You are on the edge of their box. Pass or shoot?"),
    DEFEND(Choice.SLIDE_TACKLE, Choice.BLOCK_TACKLE, "They are at your box. Slide to cut out a pass, or block a shot?"),
    BREAK(
            Choice.DRIBBLE_THEN_SHOOT,
            Choice.SHOOT_FROM_RANGE,
            "You break from midfield. Dribble then shoot, or shoot from range?"),
    DEFEND_BREAK(
            Choice.SLIDE_TACKLE,
            Choice.BLOCK_TACKLE,
            "They break from midfield. Slide to stop a dribble, or block a shot from range?"),
    FINISH(Choice.LEFT, Choice.RIGHT, "Only the keeper to beat, for the match. Shoot left or right?"),
    DIVE(Choice.LEFT, Choice.RIGHT, "Their striker is through, for the match. Dive left or right?");

    private final Choice first;
    private final Choice second;
    private final String prompt;

    Decision(Choice first, Choice second, String prompt) {
        this.first = first;
        this.second = second;
        this.prompt = prompt;
    }

    /** Gives a side's decision in a round. Each side's second attack, in rounds 3 and 4, is a break from midfield. */
    static Decision in(int round, boolean attacking) {
        return switch (round) {
            case 0 -> CALL;
            case 3, 4 -> attacking ? BREAK : DEFEND_BREAK;
            case ShootoutView.EXTRA_ROUND -> attacking ? FINISH : DIVE;
            default -> attacking ? ATTACK : DEFEND;
        };
    }

    List<Choice> choices() {
        return List.of(first, second);
    }

    String prompt() {
        return prompt;
    }

    boolean attacking() {
        return this == ATTACK || this == BREAK || this == FINISH;
    }
}
