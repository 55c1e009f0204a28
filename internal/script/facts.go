package script

import (
	"fmt"
	"math/bits"
	"slices"
	"strconv"
	"strings"

	"holotable/internal/ir"
	"holotable/internal/suggest"
)

// CustomSet is the set of a card that names none.
const CustomSet = "custom"

const (
	maxCodeSize = 16
	maxFact     = 99
)

var factWords = []string{
	"set", "cost", "points", "health", "die", "copies", "reprints", "flips", "parallel", "brings",
	"draft", "unplayable", "note", "differs",
}

// fields reads a line of facts, which are separated by spaces.
type fields struct {
	line *Line
	at   int
}

func fieldsOf(line *Line) *fields { return &fields{line: line} }

func (f *fields) next() token {
	text := f.line.Text
	for f.at < len(text) && (text[f.at] == ' ' || text[f.at] == '\t') {
		f.at++
	}
	t := token{kind: wordToken, offset: f.at}
	switch {
	case f.at == len(text):
		t.kind = endToken
	case text[f.at] == '"':
		t.kind = stringToken
		t.text, f.at = f.line.unquote(f.at)
	default:
		for f.at < len(text) && text[f.at] != ' ' && text[f.at] != '\t' {
			f.at++
		}
		t.text = text[t.offset:f.at]
	}
	return t
}

func (f *fields) peek() token {
	ahead := *f
	return ahead.next()
}

func (f *fields) end() {
	if t := f.next(); t.kind != endToken {
		panic(f.line.Errorf(t.offset, "expected the end of the line, not %s", t))
	}
}

func (f *fields) quoted(what string) string {
	t := f.next()
	if t.kind != stringToken || strings.TrimSpace(t.text) == "" {
		panic(f.line.Errorf(t.offset, "expected %s in double quotes, not %s", what, t))
	}
	return t.text
}

func (f *fields) code(what string) string {
	t := f.next()
	notCode := func(r rune) bool { return r > 'z' || !isWordByte(byte(r)) && r != '-' }
	if t.kind != wordToken || len(t.text) > maxCodeSize || strings.ContainsFunc(t.text, notCode) {
		panic(f.line.Errorf(t.offset, "expected %s (up to %d letters and digits), not %s", what, maxCodeSize, t))
	}
	return t.text
}

func (f *fields) codes() (codes []ir.Code) {
	for len(codes) == 0 || f.peek().kind != endToken {
		codes = append(codes, ir.Code(f.code("a card's code")))
	}
	return codes
}

func (f *fields) number(what string, least, most int) int {
	t := f.next()
	n, err := strconv.Atoi(t.text)
	if err != nil || n < least || n > most {
		panic(f.line.Errorf(t.offset, "expected %s from %d to %d, not %s", what, least, most, t))
	}
	return n
}

// ParsePoints reads point values such as "12", "10/13" or "-1".
func ParsePoints(text string) ([]int, error) {
	var points []int
	for part := range strings.SplitSeq(text, "/") {
		n, err := strconv.Atoi(part)
		if err != nil || n < -maxFact || n > maxFact || len(points) == 4 {
			return nil, fmt.Errorf("expected points such as 12 or 10/13, not %q", text)
		}
		points = append(points, n)
	}
	return points, nil
}

func parseCard(f *fields) *Source {
	s := &Source{Head: f.line}
	s.Code, s.Title = ir.Code(f.code("the card's code")), f.quoted("the card's title")
	if f.peek().kind == stringToken {
		s.Subtitle = f.quoted("the subtitle")
	}
	f.end()
	s.Set = CustomSet
	for _, line := range f.line.Block {
		switch f := fieldsOf(line); {
		case line.Text == "building:":
			s.Building = append(s.Building, line.Block...)
		case isFact(f.peek().text):
			for f.peek().kind != endToken {
				s.readFact(f)
			}
			if len(line.Block) > 0 {
				panic(line.Block[0].Errorf(0, "nothing belongs under a line of facts; line this up with line %d", line.Number))
			}
		default:
			s.clauses = append(s.clauses, line)
		}
	}
	s.checkFacts()
	return s
}

func isFact(word string) bool {
	trait, isTrait := ir.TraitNamed(word)
	return isTrait && trait.Flags&ir.Keywords == 0 || slices.Contains(factWords, word)
}

func (s *Source) readFact(f *fields) {
	switch word := f.next(); word.text {
	case "set":
		s.Set = f.code("the set's short name")
		if t := f.peek(); t.kind == wordToken && isDigit(t.text[0]) {
			s.Position = f.number("the card's number in its set", 0, 9999)
		}
	case "cost":
		if s.CostX = f.peek().text == "X"; s.CostX {
			f.next()
		} else {
			s.Cost = f.number("a cost", 0, maxFact)
		}
	case "points":
		t := f.next()
		var err error
		if s.Points, err = ParsePoints(t.text); err != nil {
			panic(f.line.Errorf(t.offset, "%v", err))
		}
	case "health":
		s.Health = f.number("a health", 1, maxFact)
	case "die":
		s.Die = f.die()
	case "copies":
		s.Copies = f.number("a number of copies", 1, maxFact)
	case "reprints":
		s.Reprints = ir.Code(f.code("the original's code"))
	case "parallel":
		s.Parallel = ir.Code(f.code("a card's code"))
	case "flips":
		s.Flips = f.codes()
	case "brings":
		s.Brings = append(s.Brings, f.codes()...)
	case "draft":
		s.Draft = true
	case "unplayable":
		s.Unplayable = f.quoted("the reason")
	case "note":
		s.Notes = append(s.Notes, f.quoted("the note"))
	case "differs":
		s.Differs = append(s.Differs, ir.Difference{Fact: f.code("the name of a fact"), Reason: f.quoted("the reason")})
	default:
		s.readTrait(f, word)
	}
}

func (f *fields) die() *ir.Die {
	var die ir.Die
	for i := range die {
		t := f.next()
		if t.kind == endToken {
			panic(f.line.Errorf(t.offset, "a die has 6 sides, and this has %d; write - for a blank", i))
		}
		var err error
		if die[i], err = ir.ParseFace(t.text); err != nil {
			panic(f.line.Errorf(t.offset, "%v", err))
		}
	}
	return &die
}

func (s *Source) readTrait(f *fields, word token) {
	trait, ok := ir.TraitNamed(word.text)
	if !ok {
		if _, err := ir.ParseFace(word.text); err == nil && s.Die != nil {
			panic(f.line.Errorf(word.offset, "a die has 6 sides, and this is a seventh"))
		}
		panic(f.line.Errorf(word.offset, "unknown fact %s%s", word, suggest.Hint(word.text, append(ir.TraitNames(), factWords...))))
	}
	if trait.Flags&ir.Keywords != 0 {
		panic(f.line.Errorf(word.offset, "the keyword %s is an ability; put it on a line of its own", word.text))
	}
	for _, group := range []ir.Flags{ir.Colors, ir.Affiliations} {
		if had := s.Traits.Flags & group; trait.Flags&group != 0 && had != 0 {
			panic(f.line.Errorf(word.offset, "the card is already %s", ir.Traits{Flags: had}.Words()[0]))
		}
	}
	if trait.Flags&ir.Types == 0 {
		s.Traits = s.Traits.With(trait)
		return
	}
	if s.stated {
		panic(f.line.Errorf(word.offset, "the card's type is already %s", s.Type))
	}
	s.Type, s.stated = ir.CardType(bits.TrailingZeros32(uint32(trait.Flags))), true
}

func (s *Source) checkFacts() {
	switch {
	case !s.stated && s.Reprints != "":
		return
	case !s.stated:
		// A misspelt first word makes a line of facts look like an ability.
		for _, line := range s.clauses {
			word := fieldsOf(line).next().text
			if hint := suggest.Hint(word, ir.TraitNames()); hint != "" && !slices.Contains(clauseWords(), word) && !strings.Contains(line.Text, ":") {
				panic(line.Errorf(0, "unknown fact %q%s", word, hint))
			}
		}
		panic(s.Head.Errorf(0, `the card has no type; add a line like "neutral gray event"`))
	case s.Type == ir.Character && s.Health == 0:
		panic(s.Head.Errorf(0, `a character needs health; add a line like "health 10"`))
	}
	if s.Traits.Flags&ir.Colors == 0 {
		s.Traits.Flags |= ir.Gray
	}
	if s.Traits.Flags&ir.Affiliations == 0 {
		s.Traits.Flags |= ir.Neutral
	}
	if s.Copies == 0 {
		s.Copies = usualCopies(s.Type)
	}
}

func usualCopies(t ir.CardType) int {
	if t.InDeck() {
		return 2
	}
	return 1
}
