package carddb

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
	"holotable/internal/script"
)

// Difference is one fact on which a script and the database disagree.
type Difference struct {
	Code     ir.Code `json:"code"`
	Title    string  `json:"title"`
	Fact     string  `json:"fact"`
	Script   string  `json:"script"`
	Database string  `json:"database"`
	// Reason is from the script's "differs" line, or empty if it has none.
	Reason string `json:"reason"`
}

// facts are the compared facts, under the names that "differs" lines use.
var facts = []struct {
	name string
	of   func(*Card) string
}{
	{"title", func(c *Card) string { return c.Title }},
	{"subtitle", func(c *Card) string { return c.Subtitle }},
	{"set", func(c *Card) string { return fmt.Sprint(c.Set, " ", c.Position) }},
	{"type", func(c *Card) string { return c.Type.String() }},
	{"affiliation", flagWords(ir.Affiliations)},
	{"color", flagWords(ir.Colors)},
	{"unique", flagWords(ir.Unique)},
	{"subtypes", func(c *Card) string {
		return strings.Join(append(ir.Traits{Subtypes: c.Traits.Subtypes}.Words(), c.UnknownSubtypes...), " ")
	}},
	{"cost", func(c *Card) string {
		if c.CostX {
			return "X"
		}
		return fmt.Sprint(c.Cost)
	}},
	{"points", func(c *Card) string { return script.PointsText(c.Points) }},
	{"health", func(c *Card) string { return fmt.Sprint(c.Health) }},
	{"die", func(c *Card) string { return c.Die.String() }},
	{"copies", func(c *Card) string { return fmt.Sprint(c.Copies) }},
	{"reprints", func(c *Card) string { return string(c.Reprints) }},
	{"parallel", func(c *Card) string { return string(c.Parallel) }},
}

func flagWords(group ir.Flags) func(*Card) string {
	return func(c *Card) string { return strings.Join(ir.Traits{Flags: c.Traits.Flags & group}.Words(), " ") }
}

// Compare lists the differences on the cards that both the library and the
// database have, and counts those cards.
func (db *DB) Compare(lib *cards.Library) (differences []Difference, compared int) {
	for _, theirs := range db.Cards {
		f, ok := lib.Facts(theirs.Code)
		if !ok {
			continue
		}
		compared++
		ours := &Card{Facts: *f}
		for _, fact := range facts {
			// A card has copies only if a deck can hold it, which its type decides.
			if fact.name == "copies" && (!ours.Type.InDeck() || !theirs.Type.InDeck()) {
				continue
			}
			if a, b := fact.of(ours), fact.of(theirs); a != b {
				differences = append(differences, Difference{f.Code, f.Title, fact.name, a, b, reason(lib, f, fact.name)})
			}
		}
	}
	return differences, compared
}

// reason looks in the original too, as the database repeats its errors in reprints.
func reason(lib *cards.Library, f *cards.Facts, fact string) string {
	original, _ := lib.Facts(lib.Original(f.Code))
	for _, d := range slices.Concat(f.Differs, original.Differs) {
		if d.Fact == fact {
			return d.Reason
		}
	}
	return ""
}
