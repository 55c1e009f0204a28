// Package script reads the card language and compiles it to package ir.
// docs/cards.md is the language's reference.
//
// Parse reads only each card's facts, which is quick enough to do for every
// card at start-up. Source.Compile does the rest for the cards that a run needs.
package script

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"holotable/internal/ir"
)

// Limits on a script.
const (
	MaxFileSize = 1 << 20
	maxLineSize = 1000
	maxNesting  = 24 // of blocks, and of expressions
	maxVars     = 24
	maxSteps    = 2000
	maxParts    = 64
	tabWidth    = 4
)

// Error is a fault at one place in a script.
type Error struct {
	File         string
	Line, Column int
	Message      string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Message)
}

// Line is one line of a script, with the lines indented under it.
type Line struct {
	File   string
	Number int
	Indent int    // the characters before Text
	Text   string // without the indentation and any comment
	Block  []*Line

	depth int // the indentation, with tabs widened
}

// Errorf describes a fault that starts at a byte offset in the line's text.
func (l *Line) Errorf(offset int, format string, args ...any) *Error {
	column := l.Indent + utf8.RuneCountInString(l.Text[:min(offset, len(l.Text))]) + 1
	return &Error{l.File, l.Number, column, fmt.Sprintf(format, args...)}
}

// Source is one card's script, with its facts read and its abilities not yet compiled.
type Source struct {
	ir.Facts
	Head     *Line   // the "card" line
	Building []*Line // the rules that it adds to building a team or a deck

	clauses []*Line
	stated  bool // it states its own type, and so all its facts
}

// Set names a set of cards.
type Set struct {
	Code, Name string
}

// File is what one script file declares.
type File struct {
	Sets  []Set
	Cards []*Source
}

// Parse reads a file's sets and the facts of its cards.
func Parse(name, text string) (file File, err error) {
	defer catch(&err)
	for _, line := range outline(name, text) {
		f := fieldsOf(line)
		switch word := f.next(); word.text {
		case "card":
			file.Cards = append(file.Cards, parseCard(f))
		case "set":
			file.Sets = append(file.Sets, Set{f.code("the set's short name"), f.quoted("the set's name")})
			f.end()
		default:
			panic(line.Errorf(0, `a script starts with a line like: card 90001 "Title"; indent what belongs to that card`))
		}
	}
	return file, nil
}

// ParseKeywords reads and compiles a file of "keyword NAME" blocks, which give
// the keywords their abilities.
func ParseKeywords(name, text string) (keywords map[string]*ir.Card, err error) {
	defer catch(&err)
	keywords = make(map[string]*ir.Card)
	for _, line := range outline(name, text) {
		keyword := strings.TrimPrefix(line.Text, "keyword ")
		source := Source{Facts: ir.Facts{Title: strings.Fields(keyword)[0]}, clauses: line.Block}
		if keywords[keyword], err = source.Compile(); err != nil {
			return nil, err
		}
	}
	return keywords, nil
}

// Text is the card's abilities as they are written in its script.
func (s *Source) Text() string {
	var b strings.Builder
	var write func(lines []*Line, depth int)
	write = func(lines []*Line, depth int) {
		for _, l := range lines {
			b.WriteString(strings.Repeat("  ", depth) + l.Text + "\n")
			write(l.Block, depth+1)
		}
	}
	write(s.clauses, 0)
	if len(s.Building) > 0 {
		b.WriteString("building:\n")
		write(s.Building, 1)
	}
	return b.String()
}

// HasAbilities reports whether the script has more than facts.
func (s *Source) HasAbilities() bool { return len(s.clauses) > 0 }

// Inherit fills in a reprint from its original: the facts, the abilities and
// the building rules, each unless the reprint has its own.
func (s *Source) Inherit(original *Source) {
	if !s.stated {
		own := s.Facts
		s.Facts = original.Facts
		s.Code, s.Title, s.Subtitle, s.Reprints = own.Code, own.Title, own.Subtitle, own.Reprints
		s.Set, s.Position, s.Differs, s.Draft = own.Set, own.Position, own.Differs, own.Draft
	}
	if s.clauses == nil {
		s.clauses, s.Notes, s.Brings, s.Flips = original.clauses, original.Notes, original.Brings, original.Flips
		s.Draft, s.Unplayable = s.Draft || original.Draft, original.Unplayable
	}
	if s.Building == nil {
		s.Building = original.Building
	}
}

// catch turns the panic with which the parser bails out into an error.
func catch(err *error) {
	if r := recover(); r != nil {
		fault, ok := r.(*Error)
		if !ok {
			panic(r)
		}
		*err = fault
	}
}

var plainQuotes = strings.NewReplacer("“", `"`, "”", `"`, "\u00a0", " ")

// outline arranges a file's lines by their indentation.
func outline(name, text string) []*Line {
	if len(text) > MaxFileSize {
		panic(&Error{name, 1, 1, "the file is larger than 1 MiB; split it"})
	}
	if !isASCII(text) {
		text = plainQuotes.Replace(strings.TrimPrefix(text, "\ufeff"))
	}
	if strings.Contains(text, "\r") {
		text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	}
	root := &Line{depth: -1}
	open := []*Line{root}
	number := 0
	for raw := range strings.SplitSeq(text, "\n") {
		number++
		body := strings.TrimLeft(raw, " \t")
		indent := raw[:len(raw)-len(body)]
		line := &Line{File: name, Number: number, Indent: len(indent), Text: uncommented(body)}
		if line.Text == "" {
			continue
		}
		line.depth = len(indent) + (tabWidth-1)*strings.Count(indent, "\t")
		for open[len(open)-1].depth >= line.depth {
			open = open[:len(open)-1]
		}
		parent := open[len(open)-1]
		switch {
		case len(line.Text) > maxLineSize:
			panic(line.Errorf(0, "the line is longer than %d characters", maxLineSize))
		case !utf8.ValidString(line.Text) || strings.ContainsRune(line.Text, 0):
			panic(line.Errorf(0, "this is not text; save the file as UTF-8"))
		case len(open) > maxNesting:
			panic(line.Errorf(0, "blocks are nested more than %d deep", maxNesting))
		case len(parent.Block) > 0 && parent.Block[0].depth != line.depth:
			panic(line.Errorf(0, "the indentation differs from line %d, which starts this block; line them up", parent.Block[0].Number))
		}
		parent.Block = append(parent.Block, line)
		open = append(open, line)
	}
	return root.Block
}

func isASCII(text string) bool {
	for i := range len(text) {
		if text[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func uncommented(text string) string {
	quoted := false
	for i := 0; i < len(text); i++ {
		switch c := text[i]; {
		case c == '\\' && quoted:
			i++
		case c == '"':
			quoted = !quoted
		case c == '#' && !quoted:
			return strings.TrimSpace(text[:i])
		}
	}
	return strings.TrimSpace(text)
}

// unquote reads the string that opens at the offset, and says where it ends.
func (l *Line) unquote(offset int) (text string, end int) {
	var b strings.Builder
	for i := offset + 1; i < len(l.Text); i++ {
		c := l.Text[i]
		if c == '"' {
			return b.String(), i + 1
		}
		if c == '\\' && i+1 < len(l.Text) {
			i++
		}
		b.WriteByte(l.Text[i])
	}
	panic(l.Errorf(offset, `this text has no closing "`))
}
