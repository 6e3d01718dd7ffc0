package dev.parlour.games.life;

/** A world now, and as it stood at generation 0. The two have the same size, rule and edge. */
record World(Generation origin, Generation now, long generation, int perSecond, UndoHistory history) {

    World startedFrom(Generation next) {
        return new World(next, next, 0, perSecond, history);
    }

    World edited(Generation next) {
        return edited(generation == 0 ? next : origin, next);
    }

    World edited(Generation newOrigin, Generation next) {
        return new World(newOrigin, next, generation, perSecond, history);
    }

    World advancedTo(Generation next, long generations) {
        return new World(origin, next, generation + generations, perSecond, history);
    }

    World withSpeed(int speed) {
        return new World(origin, now, generation, speed, history);
    }

    World ticked() {
        return advancedTo(now.with(now.stepper().next(now.cells())), 1).with(history.beforeTick(now.cells()));
    }

    /** Gives the world that a change led to, able to undo it. A change that made no difference is not recorded. */
    World changedTo(World after, LifeView.Undo change) {
        boolean same = generation == after.generation && now.isSameAs(after.now) && origin.isSameAs(after.origin);
        return same ? after : after.with(history.with(change, this, after));
    }

    private World with(UndoHistory other) {
        return new World(origin, now, generation, perSecond, other);
    }
}
