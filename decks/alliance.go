package decks

import (
	"fmt"
	"slices"

	"holotable/cards"
	"holotable/internal/ir"
)

// CheckAlliance lists what stops two decks from being allies (Rules Reference,
// part 9, "Alliances"). It does not judge either deck by itself.
func CheckAlliance(lib *cards.Library, a, b *Deck) ([]string, error) {
	cat := newCatalog(lib)
	var allies [2]*judge
	for i, d := range []*Deck{a, b} {
		l, err := cat.layout(d.Cards)
		if err != nil {
			return nil, fmt.Errorf("%s: %w", d.Name, err)
		}
		allies[i] = l.judge(lib, printed())
	}
	return allianceProblems(allies[0], allies[1]), nil
}

func allianceProblems(a, b *judge) (problems []string) {
	mixed := slices.ContainsFunc(slices.Concat(a.rulers, b.rulers), func(c *card) bool { return c.rules.MixAllies })
	if !mixed && a.unmixed()|b.unmixed() == sides {
		problems = append(problems, "the alliance has both hero and villain characters")
	}
	for _, mine := range a.inPlay() {
		for _, theirs := range b.inPlay() {
			if clash(a.lib, mine, theirs) {
				problems = append(problems, fmt.Sprintf("one alliance cannot have both %s and %s", mine, theirs))
			}
		}
	}
	return distinct(problems)
}

// clash reports whether allies cannot start with one of these cards each.
func clash(lib *cards.Library, a, b *card) bool {
	copies := a.Type == b.Type && a.Type != ir.Character && a.subject.Title == b.subject.Title
	return copies || sameUnique(a, b) || flipsInto(lib, a, b) || flipsInto(lib, b, a)
}
