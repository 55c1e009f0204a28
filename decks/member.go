package decks

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/internal/ir"
)

// What a reader's format says of one card.

// Points is a card's points in the reader's format, or in "printed" if that is "any" or "none".
func (r *Reader) Points(code cards.Code) ([]int, error) {
	c, err := r.card(code)
	if err != nil {
		return nil, err
	}
	return r.format.choices()[0].pointsOf(c), nil
}

// Barred says why no deck of that format can start with a card, or is nil if one can.
func (r *Reader) Barred(code cards.Code) error {
	c, err := r.card(code)
	if err != nil {
		return err
	}
	switch f := r.format.choices()[0]; {
	case f.admits(c):
		return nil
	case !c.mayStart():
		return fmt.Errorf("%s is a reverse side with no points; name its side A", c)
	default:
		j := (&layout{draw: []*card{c}}).judge(r.lib, f)
		j.checkLists()
		return errors.New(j.problems[0])
	}
}

// Member finds the character or plot that a name or a code means, which that format must admit.
// Of the cards with one title, it takes the only such one.
func (r *Reader) Member(name string) (*cards.Facts, error) {
	found, err := r.lib.Find(name)
	if err != nil {
		return nil, err
	}
	members := slices.DeleteFunc(slices.Clone(found), func(f *cards.Facts) bool { return f.Type != ir.Character && f.Type != ir.Plot })
	admitted := slices.DeleteFunc(slices.Clone(members), func(f *cards.Facts) bool { return r.Barred(f.Code) != nil })
	switch {
	case len(members) == 0:
		return nil, fmt.Errorf("%s is no character or plot, so it is on no team", label(found[0]))
	case len(admitted) == 0:
		return nil, r.Barred(members[0].Code)
	case len(admitted) == 1:
		return admitted[0], nil
	}
	var choices []string
	for _, f := range admitted {
		choices = append(choices, fmt.Sprintf("%s (%s)", f.Code, cmp.Or(f.Subtitle, r.lib.Printing(f))))
	}
	return nil, fmt.Errorf("%q fits several cards; give the code of one: %s", name, strings.Join(choices, ", "))
}
