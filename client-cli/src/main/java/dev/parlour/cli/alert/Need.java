package dev.parlour.cli.alert;

/** What a game needs of its player, most urgent first. */
enum Need {
    HURRY("Time is short!"),
    MOVE("Your turn!"),
    ARRIVE("A game waits for you!"),
    ANSWER_CHALLENGE("You are challenged!"),
    ANSWER_OFFER("An offer!"),
    SEE_RESULT("Game over."),
    NOTHING("");

    private final String words;

    Need(String words) {
        this.words = words;
    }

    /** Says this of a game, for the window's title. */
    String in(String gameTitle) {
        return (words + " " + gameTitle).strip();
    }
}
