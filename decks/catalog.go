package decks

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/building"
	"holotable/internal/ir"
)

// A catalog is a library as the construction rules see it. It fills in as
// cards are asked for.
type catalog struct {
	lib      *cards.Library
	known    map[cards.Code]*card
	reprints map[cards.Code][]*cards.Facts // by original
}

// A card is one printing.
type card struct {
	*cards.Facts
	subject  building.Card
	rules    *building.Rules
	original cards.Code
	sets     []string // of all its printings
	reverse  bool     // it is not side A of a double-sided card
	repriced bool     // a patch or a designer's script has changed its points
}

var noRules = &building.Rules{}

func newCatalog(lib *cards.Library) *catalog {
	c := &catalog{lib, map[cards.Code]*card{}, map[cards.Code][]*cards.Facts{}}
	for _, f := range lib.All() {
		if f.Reprints != "" {
			original := lib.Original(f.Code)
			c.reprints[original] = append(c.reprints[original], f)
		}
	}
	return c
}

func (cat *catalog) card(code cards.Code) (*card, error) {
	if c := cat.known[code]; c != nil {
		return c, nil
	}
	source := cat.lib.Source(code)
	if source == nil {
		return nil, fmt.Errorf("there is no card %s; if it is new, add it with --card-db or --cards", code)
	}
	c := &card{Facts: &source.Facts, rules: noRules, original: cat.lib.Original(code)}
	c.subject = building.Card{Traits: c.Traits.With(ir.Traits{Flags: c.Type.Flag()}), Title: ir.KeyOfTitle(c.Title)}
	if len(source.Building) > 0 {
		var err error
		if c.rules, err = building.Parse(source.Building); err != nil {
			return nil, err
		}
	}
	first, _ := cat.lib.Facts(c.original)
	c.sets = []string{first.Set}
	for _, reprint := range cat.reprints[c.original] {
		c.sets = append(c.sets, reprint.Set)
	}
	c.reverse = isReverse(cat.lib, code)
	printed, isPrinted := cards.Builtin().Facts(code)
	c.repriced = cat.lib.Repriced(code) || isPrinted && !slices.Equal(printed.Points, c.Points)
	cat.known[code] = c
	return c, nil
}

// isReverse reports whether a code is side B, C or D of some side A.
func isReverse(lib *cards.Library, code cards.Code) bool {
	text := string(lib.Original(code))
	stem, side := text[:len(text)-1], text[len(text)-1]
	if side < 'B' || side > 'D' {
		return false
	}
	_, hasFront := lib.Facts(cards.Code(stem + "A"))
	return hasFront
}

// mayStart is false for a reverse side without points (Rules Reference, "Double-sided cards").
func (c *card) mayStart() bool {
	return !c.reverse || slices.ContainsFunc(c.Points, func(n int) bool { return n != 0 })
}

func (c *card) is(flags ir.Flags) bool { return c.Traits.Flags&flags != 0 }

func (c *card) String() string { return label(c.Facts) }

func label(f *cards.Facts) string { return fmt.Sprintf("%s (%s)", f.Title, f.Code) }

// A member is a character or a plot on a team.
type member struct {
	*card
	grade int
}

// A layout is a deck sorted into its parts.
type layout struct {
	characters, plots         []member
	battlefields, draw, aside []*card
}

func (cat *catalog) layout(list []Card) (*layout, error) {
	l := &layout{}
	for _, entry := range list {
		c, err := cat.card(entry.Code)
		if err != nil {
			return nil, err
		}
		switch {
		case entry.Aside:
			l.aside = append(l.aside, c)
		case c.Type == ir.Character:
			l.characters = append(l.characters, member{c, entry.Grade})
		case c.Type == ir.Plot:
			l.plots = append(l.plots, member{c, entry.Grade})
		case c.Type == ir.Battlefield:
			l.battlefields = append(l.battlefields, c)
		default:
			l.draw = append(l.draw, c)
		}
	}
	return l, nil
}

// inPlay lists the characters, then the plots, then the battlefields.
func (l *layout) inPlay() []*card {
	all := make([]*card, 0, len(l.characters)+len(l.plots)+len(l.battlefields))
	for _, m := range l.characters {
		all = append(all, m.card)
	}
	for _, m := range l.plots {
		all = append(all, m.card)
	}
	return append(all, l.battlefields...)
}

// traits unites the characters' colours and affiliations.
func (l *layout) traits() (flags ir.Flags) {
	for _, m := range l.characters {
		flags |= m.Traits.Flags
	}
	return flags & (ir.Colors | ir.Affiliations)
}

// distinct drops repeats, and keeps the order.
func distinct[T comparable](list []T) []T {
	var once []T
	for _, x := range list {
		if !slices.Contains(once, x) {
			once = append(once, x)
		}
	}
	return once
}

func join[T fmt.Stringer](list []T) string {
	names := make([]string, len(list))
	for i, x := range list {
		names[i] = x.String()
	}
	return strings.Join(names, ", ")
}
