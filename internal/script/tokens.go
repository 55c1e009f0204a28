package script

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"holotable/internal/suggest"
)

type tokenKind uint8

const (
	endToken tokenKind = iota
	wordToken
	numberToken
	stringToken
	markToken
)

type token struct {
	kind   tokenKind
	text   string
	offset int
}

func (t token) String() string {
	if t.kind == endToken {
		return "the end of the line"
	}
	return strconv.Quote(t.text)
}

func isDigit(c byte) bool { return c >= '0' && c <= '9' }

func isLetter(c byte) bool { return c|0x20 >= 'a' && c|0x20 <= 'z' }

func isWordByte(c byte) bool { return isLetter(c) || isDigit(c) || c == '_' }

// cursor reads the tokens of one line of an ability.
type cursor struct {
	line   *Line
	tokens []token
	at     int
}

func cursorOn(line *Line) cursor {
	text := line.Text
	var tokens []token
	for i := 0; i < len(text); {
		t := token{offset: i}
		switch c := text[i]; {
		case c == ' ' || c == '\t':
			i++
			continue
		case c == '"':
			t.kind = stringToken
			t.text, i = line.unquote(i)
		case isWordByte(c):
			// A hyphen joins words; subtraction has spaces around it.
			for i < len(text) && (isWordByte(text[i]) || text[i] == '-' && i+1 < len(text) && isLetter(text[i+1]) && !isDigit(c)) {
				i++
			}
			t.kind, t.text = wordToken, text[t.offset:i]
			if strings.Trim(t.text, "0123456789") == "" {
				t.kind = numberToken
			}
		case strings.IndexByte("<>=!", c) >= 0 && strings.HasPrefix(text[i+1:], "="):
			t.kind, t.text, i = markToken, text[i:i+2], i+2
		case strings.IndexByte("<>=+-*/().,:", c) >= 0:
			t.kind, t.text, i = markToken, text[i:i+1], i+1
		default:
			r, _ := utf8.DecodeRuneInString(text[i:])
			panic(line.Errorf(i, "unexpected %q; comments start with #", r))
		}
		tokens = append(tokens, t)
	}
	return cursor{line: line, tokens: append(tokens, token{offset: len(text)})}
}

func (c *cursor) peek() token { return c.ahead(0) }

func (c *cursor) ahead(n int) token { return c.tokens[min(c.at+n, len(c.tokens)-1)] }

func (c *cursor) next() token {
	t := c.peek()
	c.at = min(c.at+1, len(c.tokens)-1)
	return t
}

// is reports whether the token is one of some words, written "shield|shields".
func (t token) is(words string) bool {
	return t.kind != stringToken && t.kind != endToken && slices.Contains(strings.Split(words, "|"), t.text)
}

// sees reports whether a phrase comes next.
func (c *cursor) sees(phrase string) bool {
	for i, word := range strings.Fields(phrase) {
		if !c.ahead(i).is(word) {
			return false
		}
	}
	return true
}

// accept moves past a phrase if it comes next.
func (c *cursor) accept(phrase string) bool {
	if !c.sees(phrase) {
		return false
	}
	c.at += len(strings.Fields(phrase))
	return true
}

func (c *cursor) expect(phrase string) {
	for _, word := range strings.Fields(phrase) {
		if !c.accept(word) {
			first, _, _ := strings.Cut(word, "|")
			c.failf(c.peek(), "expected %q, not %s", first, c.peek())
		}
	}
}

func (c *cursor) text(what string) string {
	t := c.next()
	if t.kind != stringToken {
		c.failf(t, "expected %s in double quotes, not %s", what, t)
	}
	return t.text
}

func (c *cursor) integer() int {
	t := c.next()
	n, err := strconv.Atoi(t.text)
	if t.kind != numberToken || err != nil || n > maxFact {
		c.failf(t, "expected a number up to %d, not %s", maxFact, t)
	}
	return n
}

func (c *cursor) failf(at token, format string, args ...any) {
	panic(c.line.Errorf(at.offset, format, args...))
}

// unknown reports a word that is none of those that could come next.
func (c *cursor) unknown(at token, what string, known []string) {
	if at.kind != wordToken {
		c.failf(at, "expected %s, not %s", what, at)
	}
	hint := suggest.Hint(at.text, known)
	if hint == "" {
		hint = "; docs/cards.md lists the words"
	}
	c.failf(at, "%s is not %s%s", at, what, hint)
}

// A phrase is some words and what they mean. A table lists longer phrases
// ahead of those that they begin with.
type phrase[T any] struct {
	words   string
	meaning T
}

func match[T any](c *cursor, table []phrase[T]) (meaning T, ok bool) {
	for _, p := range table {
		if c.accept(p.words) {
			return p.meaning, true
		}
	}
	return meaning, false
}

func mustMatch[T any](c *cursor, table []phrase[T], what string) T {
	meaning, ok := match(c, table)
	if !ok {
		var options []string
		for _, p := range table {
			options = append(options, spelling(p.words))
		}
		hint := suggest.Hint(c.peek().text, options)
		if hint == "" {
			hint = fmt.Sprintf("; write one of: %s", strings.Join(options, ", "))
		}
		c.failf(c.peek(), "expected %s, not %s%s", what, c.peek(), hint)
	}
	return meaning
}

// spelling is the first way to write a phrase.
func spelling(words string) string {
	fields := strings.Fields(words)
	for i, word := range fields {
		fields[i], _, _ = strings.Cut(word, "|")
	}
	return strings.Join(fields, " ")
}
