/** The order of loading, and the counts of references. */
@NullMarked
package rgame.gdx.internal.queue;

import org.jspecify.annotations.NullMarked;
