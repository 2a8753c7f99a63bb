/** Makes the archive of classes with which the launchers start the command faster. */
@NullMarked
package rgame.app.launch;

import org.jspecify.annotations.NullMarked;
