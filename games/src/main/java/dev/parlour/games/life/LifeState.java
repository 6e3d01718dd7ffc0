package dev.parlour.games.life;

/** The state of a world: its cells now and at generation 0, which have the same size, rule and edge. */
record LifeState(Generation origin, Generation now, long generation, int perSecond, UndoHistory history) {

    LifeState startedFrom(Generation changed) {
        return new LifeState(changed, changed, 0, perSecond, history);
    }

    LifeState edited(Generation changed) {
        return edited(generation == 0 ? changed : origin, changed);
    }

    LifeState edited(Generation newOrigin, Generation changed) {
        return new LifeState(newOrigin, changed, generation, perSecond, history);
    }

    LifeState advancedTo(Generation changed, long generations) {
        return new LifeState(origin, changed, generation + generations, perSecond, history);
    }

    LifeState withSpeed(int speed) {
        return new LifeState(origin, now, generation, speed, history);
    }

    LifeState ticked() {
        return advancedTo(now.with(now.stepper().next(now.cells())), 1).with(history.beforeTick(now.cells()));
    }

    /** Gives the changed world with the change added to its undo history, unless it made no difference. */
    LifeState changedTo(LifeState after, LifeView.Undo change) {
        boolean same = generation == after.generation && now.isSameAs(after.now) && origin.isSameAs(after.origin);
        return same ? after : after.with(history.with(change, this, after));
    }

    private LifeState with(UndoHistory other) {
        return new LifeState(origin, now, generation, perSecond, other);
    }
}
