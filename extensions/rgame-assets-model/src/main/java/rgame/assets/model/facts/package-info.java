/** What {@code rgame inspect} and {@code rgame check} say about models and materials. */
@NullMarked
package rgame.assets.model.facts;

import org.jspecify.annotations.NullMarked;
