package decks

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
)

// Slot is one card's entry in the deck sites' JSON. An elite unique character
// or plot has a quantity of 2. For a non-unique character, Quantity counts its
// copies and Dice all their dice.
type Slot struct {
	Quantity int `json:"quantity"`
	Dice     int `json:"dice"`
}

// Slots is the deck in the sites' notation, which has no place for cards that
// are set aside. It leaves out any card that the library lacks.
func (d *Deck) Slots(lib *cards.Library) map[cards.Code]Slot {
	slots := map[cards.Code]Slot{}
	for _, c := range d.Cards {
		f, ok := lib.Facts(c.Code)
		if !ok || c.Aside {
			continue
		}
		slot := slots[c.Code]
		if gradedByQuantity(f) {
			slot.Quantity += c.Grade
		} else {
			slot.Quantity++
		}
		// The dice are all that shows a non-unique character to be elite, even one with no die.
		if f.Die != nil || f.Type == ir.Character && !gradedByQuantity(f) && len(f.Points) > 1 {
			slot.Dice += c.Grade
		}
		slots[c.Code] = slot
	}
	return slots
}

// Listing is a deck in the JSON of the sites' APIs, with one key more for the cards set aside.
type Listing struct {
	Name        string              `json:"name"`
	Affiliation string              `json:"affiliation_code"`
	Slots       map[cards.Code]Slot `json:"slots"`
	Aside       []cards.Code        `json:"aside,omitempty"`
}

// Listing is the deck in the form that the sites publish.
func (d *Deck) Listing(lib *cards.Library) Listing {
	l := Listing{Name: d.Name, Affiliation: d.Affiliation(lib), Slots: d.Slots(lib)}
	for _, c := range d.Cards {
		if c.Aside {
			l.Aside = append(l.Aside, c.Code)
		}
	}
	return l
}

// Affiliation is "hero", "villain" or "neutral": that of the first character that takes a side.
func (d *Deck) Affiliation(lib *cards.Library) string {
	for _, c := range d.Cards {
		if f, ok := lib.Facts(c.Code); ok && !c.Aside && f.Type == ir.Character && f.Traits.Flags&sides != 0 {
			return ir.Traits{Flags: f.Traits.Flags & sides}.Words()[0]
		}
	}
	return "neutral"
}

var sectionOrder = []ir.CardType{ir.Battlefield, ir.Plot, ir.Character, ir.Upgrade, ir.Downgrade, ir.Support, ir.Event}

// Text is the deck in the layout of the sites' downloads. Where their notation
// would be unclear it says "Elite", and it adds a section for cards set aside.
// It leaves out any card that the library lacks.
func (d *Deck) Text(lib *cards.Library) string {
	var b strings.Builder
	b.WriteString(d.header(lib))
	write := func(heading string, belongs func(Card, *cards.Facts) bool) {
		list := slices.DeleteFunc(slices.Clone(d.Cards), func(c Card) bool {
			f, ok := lib.Facts(c.Code)
			return !ok || !belongs(c, f)
		})
		if len(list) > 0 {
			fmt.Fprintf(&b, "\n%s\n%s\n%s\n", heading, strings.Repeat("-", len(heading)), strings.Join(cardLines(lib, list, false), "\n"))
		}
	}
	for _, t := range sectionOrder {
		write(strings.ToUpper(t.String()), func(c Card, f *cards.Facts) bool { return !c.Aside && f.Type == t })
	}
	write("SET ASIDE", func(c Card, _ *cards.Facts) bool { return c.Aside })
	return b.String()
}

var factionNames = []struct {
	color ir.Flags
	name  string
}{{ir.Red, "Command"}, {ir.Blue, "Force"}, {ir.Yellow, "Rogue"}, {ir.Gray, "General"}}

func (d *Deck) header(lib *cards.Library) string {
	var colors ir.Flags
	used := map[string]bool{}
	for _, c := range d.Cards {
		if f, ok := lib.Facts(c.Code); ok {
			used[f.Set] = true
			if f.Type == ir.Character && !c.Aside {
				colors |= f.Traits.Flags
			}
		}
	}
	var factions []string
	for _, f := range factionNames {
		if colors&f.color != 0 {
			factions = append(factions, f.name)
		}
	}
	sets := setNames(slices.DeleteFunc(lib.Sets(), func(s cards.Set) bool { return !used[s.Code] }))
	span := strings.Join(sets, "")
	if len(sets) > 1 {
		span = fmt.Sprintf("From %s to %s", sets[0], sets[len(sets)-1])
	}
	side := d.Affiliation(lib)
	title := strings.Join(strings.Fields(d.Name), " ")
	return fmt.Sprintf("%s\n\n%s\n%s\n\nSets: %s\n", title, strings.ToUpper(side[:1])+side[1:], strings.Join(factions, " / "), span)
}

// printing names a card so that a reader can take it for no other.
func printing(lib *cards.Library, f *cards.Facts) string {
	if f.Position == 0 {
		return fmt.Sprintf("%s (%s)", f.Name(), f.Code)
	}
	return fmt.Sprintf("%s (%s)", f.Name(), lib.Printing(f))
}

// cardLines writes known cards whose copies are next to each other. With
// spellElite, it says "Elite" also where the sites' "2x" would be clear.
func cardLines(lib *cards.Library, list []Card, spellElite bool) (lines []string) {
	for len(list) > 0 {
		c, n := list[0], 1
		f, _ := lib.Facts(c.Code)
		graded := !c.Aside && (onTeam(f) && len(f.Points) > 1 || gradedByQuantity(f) || c.Grade > 1)
		for !graded && n < len(list) && list[n].Code == c.Code && list[n].Grade == 1 {
			n++
		}
		count := fmt.Sprintf("%dx ", n*c.Grade)
		switch {
		case c.Grade == 2 && (spellElite || hidesElite(f) || !gradedByQuantity(f) || len(f.Points) < 2):
			count = "Elite "
		case n == 1 && !graded && (f.Type == ir.Battlefield || f.Type == ir.Plot):
			count = ""
		}
		lines, list = append(lines, count+printing(lib, f)), list[n:]
	}
	return lines
}
