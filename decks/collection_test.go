package decks

import (
	"fmt"
	"strings"
	"testing"

	"holotable/cards"
)

func TestHoldings(t *testing.T) {
	const two = "[{[01155] 2} {[01153] 1}]" // Dodge and Block
	for text, want := range map[string]string{
		"My binder\n\nEvents:\n2x dodge # both foil\nBlock (Awakenings #153) x1\n0x Flank": two,
		"2,Dodge\n1,Block\n":                                           two,
		"Name,Qty\nDodge,2\n\"Block\",1\nFlank,0\nAim,\n":              two,
		"sep=;\nCode;Name;Owned\n1155;Esquiva;2\n01153;Bloquear;1\n":   two,
		"Set\tNumber\tCard\tCopies\nAW\t155\tDodge\t2\nAW\t\tBlock\t1": two,
		"Dodge":                          "[{[01155] 0}]",
		strings.Repeat("Dodge\n", 2000):  "[{[01155] 0} {[01155] 0}",
		"Dodge\n2x Blokc":                `f:2: no card "Blokc"; did you mean "Block"`,
		"name,quantity\nDodge,lots":      `f:2: "lots" is no number of copies`,
		strings.Repeat("Dodge\n", 10001): "f names more than 10000 cards",
	} {
		held, err := NewReader(cards.Builtin(), nil).Holdings("f", text)
		got := fmt.Sprint(held)
		if err != nil {
			got = err.Error()
		}
		if !strings.HasPrefix(got, want) {
			t.Errorf("%.60q: got %.200s, want %s", text, got, want)
		}
	}
}

func TestGapsAreNoProblems(t *testing.T) {
	reader := NewReader(cards.Builtin(), nil)
	for list, want := range map[string]string{
		"Elite 01038\n2x Dodge":        "28 1 0",
		"Elite 01038\n01174\n3x Dodge": "27 0 1",
	} {
		deck, err := reader.Parse("f", []byte(list))
		if err != nil {
			t.Fatal(err)
		}
		if gaps, err := reader.Gaps(deck); err != nil || fmt.Sprint(gaps.Cards, gaps.Battlefields, len(gaps.Problems)) != want {
			t.Errorf("%q: got %+v, %v; want %s", list, gaps, err, want)
		}
	}
}
