/**
 * The loaders of sheets and UI atlases. Each format of packed pictures has a reader that fills in an
 * {@link rgame.assets.image.sheet.Atlas}, from which either type is built.
 */
@NullMarked
package rgame.assets.image.sheet;

import org.jspecify.annotations.NullMarked;
