package dev.parlour.games.shootout;

/** The commentary: for each moment, lines to pick one from. {@link Commentator} fills in what stands in braces. */
final class CommentaryLines {
    static final String FIELDED = """
            {captain} leads out {team}, with {striker} up front and {goalkeeper} in goal.
            Here come {team}! {captain} has {midfielder} pulling the strings behind {striker}.
            A roar for {team}, as {captain} builds the side around {defender} and {striker}.
            """;
    static final String CALLED_RIGHT = """
            {captain} calls {call}, and {coin} it is. {team} will attack first.
            Up goes the coin. It's {coin}, just as {captain} called, and {team} take the ball.
            {captain} says {call} and wins the toss for {team}.
            """;
    static final String CALLED_WRONG = """
            {their captain} calls {call}, but it's {coin}. {team} will attack first.
            Up goes the coin. {their captain} wanted {call} and gets {coin}, so {team} take the ball.
            It's {coin}! {their captain} called {call}, and {captain} wins the toss for {team}.
            """;
    static final String WON = """
            There's the final whistle! {team} beat {their team} {score}.
            It's all over: {score} to {team}, and {captain} salutes the crowd.
            Full time. {captain} and {team} take it {score}, and {their team} trudge off.
            """;
    static final String WON_IN_EXTRA_TIME = """
            What a finish! {team} beat {their team} {score} after extra time.
            It took extra time, but {team} win it {score}, and {captain} is carried off shoulder high.
            Heartbreak for {their team}. {team} snatch it {score} with the last kick of extra time.
            """;

    private CommentaryLines() {}

    static String buildUp(int round) {
        return switch (round) {
            case 1 -> """
                    We're under way! {team} sweep forward, and {midfielder} has it on the edge of the box.
                    {team} kick off, and straight away {full_back} finds {midfielder} outside the area.
                    The whistle goes. {team} press high, and the ball drops for {midfielder} near the box.
                    """;
            case 2 -> """
                    Now it's {team}. {full_back} overlaps and cuts it back to {midfielder} at the edge of the area.
                    Half an hour gone, and {defender} sends {team} forward. {midfielder} looks up, 20 yards out.
                    {team} come forward before the break, {midfielder} on the ball and {striker} making a run.
                    """;
            case 3 -> """
                    Into the second half, and {team} break! {midfielder} and {striker} race over halfway.
                    After the interval {defender} wins it for {team}, and there's space ahead of {striker}.
                    {goalkeeper} starts the second half with a long throw, and {team} are away.
                    """;
            case 4 -> """
                    Twenty minutes left, and {team} steal it in midfield. {striker} is calling for it.
                    The game is stretched now. {full_back} sets {team} running, {midfielder} in support.
                    {their team} lose it in the centre circle, and {team} pour forward.
                    """;
            case 5 -> """
                    The last minute! One more attack for {team}, with {midfielder} at the edge of the box.
                    We're into stoppage time. {team} throw everyone up, and it falls to {midfielder}.
                    The referee checks the watch as {full_back} finds {midfielder}. A last chance for {team}.
                    """;
            default -> """
                    All square, so it's extra time. {striker} is through for {team}, with {their goalkeeper} to beat!
                    Nothing between them, and next goal wins. For {team}, {striker} bears down on {their goalkeeper}.
                    Extra time! {midfielder} splits the defence, and it's {striker} against {their goalkeeper}.
                    """;
        };
    }

    static String goal(Choice attack) {
        return switch (attack) {
            case PASS -> """
                    {stopper} stands up for the shot, but {midfielder} slips in {shooter}, who taps home. GOAL!
                    {midfielder} shapes to shoot and rolls it past {stopper} instead. {shooter} can't miss. GOAL!
                    A lovely ball from {midfielder} around {stopper}, and {shooter} beats {their goalkeeper}. GOAL!
                    One touch from {midfielder} takes out {stopper}, and {shooter} sweeps it in. GOAL!
                    """;
            case SHOOT -> """
                    {stopper} slides for a pass that never comes, and {shooter} drills it in. GOAL!
                    {shooter} lets {stopper} slide by and curls it beyond {their goalkeeper}. GOAL!
                    {stopper} goes to ground too soon. {shooter} shoots, and it's in off the post. GOAL!
                    {shooter} ignores {striker}, steps past the sliding {stopper} and finds the corner. GOAL!
                    """;
            case DRIBBLE_THEN_SHOOT -> """
                    {stopper} braces for the shot, and {shooter} dances past and slots it home. GOAL!
                    {shooter} drops a shoulder, leaves {stopper} standing and rounds {their goalkeeper}. GOAL!
                    Through the legs of {stopper}! {shooter} runs on and chips {their goalkeeper}. GOAL!
                    {shooter} goes left, goes right, and {stopper} can only watch the finish. GOAL!
                    """;
            case SHOOT_FROM_RANGE -> """
                    {shooter} hits it from 30 yards before {stopper} can slide in. Top corner. GOAL!
                    {stopper} dives in, but {shooter} has already let fly, and {their goalkeeper} is beaten. GOAL!
                    Over the sliding {stopper}, off the bar and in! What a strike from {shooter}. GOAL!
                    {shooter} sees {their goalkeeper} off the line and lobs him as {stopper} slides past. GOAL!
                    """;
            default -> """
                    {shooter} shoots {corner}, and {stopper} goes the other way. GOAL!
                    {shooter} waits for {stopper} to dive and rolls it into the {corner} corner. GOAL!
                    {stopper} guesses wrong, and {shooter} buries it low to the {corner}. GOAL!
                    """;
        };
    }

    static String stop(Choice attack) {
        return switch (attack) {
            case PASS -> """
                    {shooter} looks for {striker}, but {stopper} slides in and cuts it out.
                    {stopper} reads the pass from {shooter} and hooks it away at full stretch.
                    {striker} is waiting for it, but {stopper} slides across and takes it off {shooter}.
                    {shooter} tries to thread it through. A perfect sliding tackle from {stopper}!
                    """;
            case SHOOT -> """
                    {shooter} shoots, and {stopper} throws himself in the way. Blocked!
                    A fierce drive from {shooter} cannons off {stopper} and away.
                    {stopper} stays on his feet and smothers the shot from {shooter}.
                    {shooter} goes for goal, but {stopper} blocks and {their goalkeeper} gathers.
                    """;
            case DRIBBLE_THEN_SHOOT -> """
                    {shooter} beats one, beats two, and {stopper} slides in to take the ball cleanly.
                    One touch too many from {shooter}, and {stopper} sweeps it into the stand.
                    {shooter} is nearly through, but back comes {stopper} with a last-ditch slide!
                    {shooter} runs at {stopper}, who times the sliding tackle to perfection.
                    """;
            case SHOOT_FROM_RANGE -> """
                    {shooter} lets fly from distance, and {stopper} charges it down.
                    {shooter} winds up from 30 yards, but it thuds into {stopper}.
                    {stopper} saw that coming, and blocks the long shot from {shooter}.
                    A rocket from {shooter}! {stopper} gets in the way, and will feel it tomorrow.
                    """;
            default -> """
                    {shooter} goes {corner}, and {stopper} saves! A long throw, and {their striker} scores. GOAL!
                    {stopper} dives {corner} to deny {shooter}! {their striker} finishes the counter-attack. GOAL!
                    Saved! {stopper} goes {corner} to stop {shooter}, and {their striker} breaks to win it. GOAL!
                    """;
        };
    }

    /** Gives what is said after a goal that leaves the scorers with this lead. */
    static String standing(int lead) {
        if (lead < 0) {
            return """
                    {team} pull one back, and trail {score}.
                    That's {score}, and a little hope for {team}.
                    """;
        }
        return switch (lead) {
            case 0 -> """
                    {team} are level at {score}!
                    It's {score}, and {team} have their equaliser!
                    """;
            case 1 -> """
                    {team} lead {score}.
                    That puts {team} in front, {score}.
                    """;
            default -> """
                    {team} are pulling away at {score}.
                    It's {score}, and {their team} are in trouble.
                    """;
        };
    }
}
