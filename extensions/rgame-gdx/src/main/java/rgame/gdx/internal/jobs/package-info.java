/** The ways to make one asset: decoded on a worker, or by a loader of libGDX's kind. */
@NullMarked
package rgame.gdx.internal.jobs;

import org.jspecify.annotations.NullMarked;
