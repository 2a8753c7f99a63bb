package rgame.gdx.internal.queue;

/** How much of the requests since the queue was last empty is settled, be it loaded, failed or cancelled. */
final class Progress {
    private int requested;
    private int settled;
    private int tasksOfCurrent;
    private float shareOfCurrent;

    /** Starts counting anew, from the request that is being loaded if there is one. */
    void restart(boolean isLoading) {
        requested = isLoading ? 1 : 0;
        settled = 0;
    }

    void requested() {
        requested++;
    }

    void withdrawn() {
        requested--;
    }

    void taskAdded() {
        tasksOfCurrent++;
    }

    /** A task that brings more tasks does not take the share back. */
    void taskEnded(int tasksLeft) {
        shareOfCurrent = Math.max(shareOfCurrent, (tasksOfCurrent - tasksLeft) / (float) tasksOfCurrent);
    }

    void settled() {
        settled++;
        forgetTasks();
    }

    void forgetTasks() {
        tasksOfCurrent = 0;
        shareOfCurrent = 0;
    }

    float fraction() {
        return requested == 0 ? 1 : Math.min(1, (settled + shareOfCurrent) / requested);
    }
}
