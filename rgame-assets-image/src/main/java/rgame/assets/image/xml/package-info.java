/** The one way that loaders open XML. */
@NullMarked
package rgame.assets.image.xml;

import org.jspecify.annotations.NullMarked;
