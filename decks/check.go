package decks

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/building"
)

// Verdict says whether a deck is legal in one format.
type Verdict struct {
	Format *Format
	// Points is what the team costs there, after discounts.
	Points int
	// Problems lists everything that is wrong.
	Problems []string
}

// Legal reports whether the deck has no problems.
func (v Verdict) Legal() bool { return len(v.Problems) == 0 }

// Err is nil for a legal deck, and otherwise lists its problems.
func (v Verdict) Err() error {
	if v.Legal() {
		return nil
	}
	return fmt.Errorf("not legal in the format %s:\n  %s", v.Format.Name, strings.Join(v.Problems, "\n  "))
}

// Check judges the deck in a format; nil means "any". The verdict for "any" is
// that of the built-in format in which the deck has the fewest problems. The
// error is for a card that the library lacks, not for an illegal deck.
func (d *Deck) Check(lib *cards.Library, format *Format) (Verdict, error) {
	l, err := newCatalog(lib).layout(d.Cards)
	if err != nil {
		return Verdict{}, fmt.Errorf("%s: %w", d.Name, err)
	}
	v := l.best(lib, format)
	if format != nil && format.lawless {
		v.Format, v.Problems = format, nil
	}
	return v, nil
}

func (l *layout) best(lib *cards.Library, format *Format) (best Verdict) {
	for i, f := range format.choices() {
		if v := l.check(lib, f); i == 0 || len(v.Problems) < len(best.Problems) {
			best = v
		}
		if best.Legal() {
			break
		}
	}
	return best
}

// A judge checks one deck in one format.
type judge struct {
	*layout
	lib    *cards.Library
	format *Format

	// rulers are the cards whose building rules apply: the team, in the order
	// of team, and then the battlefields and the draw deck's cards.
	rulers   []*card
	team     []building.Card // the characters, then the plots
	extra    building.Extra
	problems []string
}

func (l *layout) check(lib *cards.Library, format *Format) Verdict {
	j := l.judge(lib, format)
	j.checkTeam()
	j.checkBattlefields()
	j.checkSize()
	j.checkDraw()
	j.checkAside()
	j.checkLists()
	return Verdict{format, j.points(), j.problems}
}

func (l *layout) judge(lib *cards.Library, format *Format) *judge {
	j := &judge{layout: l, lib: lib, format: format, rulers: l.inPlay()}
	for _, c := range l.draw {
		if c.rules != noRules && !slices.Contains(j.rulers, c) {
			j.rulers = append(j.rulers, c)
		}
	}
	for _, c := range j.rulers {
		j.extra.Cards += c.rules.Extra.Cards
		j.extra.Copies += c.rules.Extra.Copies
		j.extra.Plots += c.rules.Extra.Plots
		j.extra.Battlefields += c.rules.Extra.Battlefields
	}
	j.price()
	return j
}

func (j *judge) problem(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(j.problems, text) {
		j.problems = append(j.problems, text)
	}
}

// checkLists applies the format's sets, bans and restrictions.
func (j *judge) checkLists() {
	f := j.format
	var restricted []*card
	held := map[cards.Code]*card{}
	for _, c := range slices.Concat(j.inPlay(), j.draw, j.aside) {
		if held[c.original] != nil {
			continue
		}
		held[c.original] = c
		switch {
		case f.banned[c.original]:
			j.problem("%s is banned in %s", c, f.Name)
		case !f.hasSetOf(c):
			j.problem("%s is in no set of %s", c, f.Name)
		}
		if f.restricted[c.original] {
			restricted = append(restricted, c)
		}
		if !f.isKindFor(c) {
			j.problem("%s is only for formats of the kind %q, and %s is not one", c, c.rules.Format, f.Name)
		}
	}
	if len(restricted) > 1 {
		j.problem("a deck may hold one card of the restricted list of %s, and this holds %s", f.Name, join(restricted))
	}
	for _, p := range f.pairs {
		if a, b := held[p[0]], held[p[1]]; a != nil && b != nil {
			j.problem("%s and %s may not be together in %s", a, b, f.Name)
		}
	}
}

// plural is "1 card" or "2 cards".
func plural(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}
