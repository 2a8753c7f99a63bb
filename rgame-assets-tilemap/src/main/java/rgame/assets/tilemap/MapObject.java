package rgame.assets.tilemap;

/**
 * An object of an object layer, a collision shape of a tile, or an LDtk entity, with its template applied. Its place
 * and size are as the editor stores them; {@link Tilemap#outline} gives them in pixels of the drawn map.
 *
 * @param id its number in the map, or 0 in a very old file
 * @param name its name; an entity's iid
 * @param className its class, which was once called its type; an entity's identifier
 * @param rotation in degrees, clockwise about x and y
 */
public record MapObject(
        int id,
        String name,
        String className,
        Shape shape,
        double x,
        double y,
        double width,
        double height,
        double rotation,
        boolean visible,
        double opacity,
        MapProperties properties) {}
