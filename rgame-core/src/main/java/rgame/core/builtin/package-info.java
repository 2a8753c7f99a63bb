/** The loaders of text, bytes and manifests. */
@NullMarked
package rgame.core.builtin;

import org.jspecify.annotations.NullMarked;
