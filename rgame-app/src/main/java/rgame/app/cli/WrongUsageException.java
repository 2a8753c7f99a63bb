package rgame.app.cli;

/** The arguments make no sense, in a way that parsing them does not show. The exit code is 2. */
public final class WrongUsageException extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** Takes what is wrong. */
    public WrongUsageException(String problem) {
        super(problem);
    }
}
