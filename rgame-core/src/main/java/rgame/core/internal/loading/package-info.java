/** From a key to a value: the loaders, the one entry of each asset, and one run of a loader. It knows no queue or group. */
@NullMarked
package rgame.core.internal.loading;

import org.jspecify.annotations.NullMarked;
