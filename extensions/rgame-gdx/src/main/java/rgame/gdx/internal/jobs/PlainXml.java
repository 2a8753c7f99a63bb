package rgame.gdx.internal.jobs;

import com.badlogic.gdx.utils.XmlReader;
import com.badlogic.gdx.utils.XmlReader.Element;
import org.jspecify.annotations.Nullable;

/**
 * Reads XML as editors write it into libGDX's elements, and leaves all else to libGDX's reader. That one is a single large
 * method, which the JIT compiles several times over while a first load needs the cores.
 */
final class PlainXml {
    private final String text;
    private int at;

    private PlainXml(String text) {
        this.text = text;
    }

    static Element parse(String text) {
        Element root = new PlainXml(text).document();
        return root == null ? new XmlReader().parse(text) : root;
    }

    /** Returns null for a document that has anything but a declaration, elements, attributes and text. */
    private @Nullable Element document() {
        if (text.startsWith("<?xml ")) {
            at = text.indexOf('>') + 1;
        }
        skipSpace();
        Element root = startTag(null);
        Element open = root == null || endsEmpty() ? null : root;
        while (open != null) {
            skipSpace();
            if (text.startsWith("</", at)) {
                if (!endTag(open)) {
                    return null;
                }
                open = open.getParent();
            } else if (text.startsWith("<", at)) {
                Element child = startTag(open);
                if (child == null) {
                    return null;
                }
                open = endsEmpty() ? open : child;
            } else if (!content(open)) {
                return null;
            }
        }
        skipSpace();
        return at == text.length() ? root : null;
    }

    private @Nullable Element startTag(@Nullable Element parent) {
        String name = skip('<') ? name() : "";
        if (name.isEmpty()) {
            return null;
        }
        Element element = new Element(name, parent);
        if (parent != null) {
            parent.addChild(element);
        }
        while (true) {
            boolean isApart = skipSpace();
            if (skip('/') || text.startsWith(">", at)) {
                return skip('>') ? element : null;
            }
            if (!isApart || !attribute(element)) {
                return null;
            }
        }
    }

    private boolean endsEmpty() {
        return text.charAt(at - 2) == '/';
    }

    private boolean attribute(Element element) {
        String name = name();
        int end = !name.isEmpty() && skip('=') && skip('"') ? text.indexOf('"', at) : -1;
        if (end < 0) {
            return false;
        }
        String value = text.substring(at, end);
        at = end + 1;
        element.setAttribute(
                name,
                isLiteral(value)
                        ? value
                        : new XmlReader().parse("<a b=\"" + value + "\"/>").getAttribute("b"));
        return true;
    }

    private boolean content(Element element) {
        int end = text.indexOf('<', at);
        if (end < 0 || element.getText() != null || text.charAt(at) < ' ') {
            return false;
        }
        int last = end;
        while (isSpace(text.charAt(last - 1))) {
            last--;
        }
        String content = text.substring(at, last);
        at = end;
        element.setText(
                isLiteral(content)
                        ? content
                        : new XmlReader().parse("<a>" + content + "</a>").getText());
        return true;
    }

    /** libGDX has its own way with entities, and drops space at the end of a value. */
    private static boolean isLiteral(String value) {
        return value.indexOf('&') < 0 && (value.isEmpty() || value.charAt(value.length() - 1) > ' ');
    }

    private boolean endTag(Element open) {
        at += "</".length();
        return name().equals(open.getName()) && skip('>');
    }

    private String name() {
        int start = at;
        while (at < text.length() && text.charAt(at) >= 'a' && text.charAt(at) <= 'z') {
            at++;
        }
        return text.substring(start, at);
    }

    private boolean skip(char expected) {
        boolean found = at < text.length() && text.charAt(at) == expected;
        at += found ? 1 : 0;
        return found;
    }

    private boolean skipSpace() {
        int start = at;
        while (at < text.length() && isSpace(text.charAt(at))) {
            at++;
        }
        return at > start;
    }

    private static boolean isSpace(char c) {
        return c == ' ' || c == '\n' || c == '\r' || c == '\t';
    }
}
