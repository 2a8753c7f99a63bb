/**
 * Tests for authors of loaders: {@link rgame.testkit.LoaderContract} for a loader's behaviour, and
 * {@link rgame.testkit.Layering} for its packages. They are published as {@code rgame-core} with the classifier
 * {@code testkit}, and need JUnit Jupiter and ArchUnit beside them.
 */
@NullMarked
package rgame.testkit;

import org.jspecify.annotations.NullMarked;
