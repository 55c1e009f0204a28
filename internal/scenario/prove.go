package scenario

import (
	"errors"
	"fmt"
	"slices"

	"holotable/cards"
	"holotable/internal/script"
)

// seeds is how many seeds a scenario must pass with, so that it cannot lean on
// luck that it does not state.
const seeds = 3

// Verify runs a scenario as a test of one card, or of none.
func (s *Scenario) Verify(library *cards.Library, card cards.Code) error {
	for seed := range uint64(seeds) {
		var fault *Error
		if err := s.Run(library, Options{Card: card, Seed: seed}); errors.As(err, &fault) {
			if seed > 0 {
				fault.Message += `; this depends on chance, so state it under "luck"`
			}
			if s.Name != "" {
				fault.Message = fmt.Sprintf("%s: %s", s.Name, fault.Message)
			}
			return fault
		}
	}
	return nil
}

// Untested lists the abilities of a card that can be erased without any of its
// scenarios failing.
func Untested(library *cards.Library, card cards.Code, scenarios []*Scenario) ([]script.Part, error) {
	parts, err := library.Source(card).Parts()
	if err != nil {
		return nil, err
	}
	var untested []script.Part
	for i, part := range parts {
		noticed := false
		for _, s := range scenarios {
			noticed = noticed || s.Run(library, Options{Card: card, erase: i + 1}) != nil
		}
		if !noticed {
			untested = append(untested, part)
		}
	}
	return untested, nil
}

// Subjects is the cards that a scenario tests: the one that it names, or else
// those of the script beside it.
func (s *Scenario) Subjects(library *cards.Library, beside []cards.Code) ([]cards.Code, error) {
	if s.Card == "" {
		return beside, nil
	}
	found, err := library.Find(s.Card)
	if err != nil {
		return nil, &Error{s.File, s.Line, err.Error()}
	}
	i := slices.IndexFunc(found, func(f *cards.Facts) bool { return slices.Contains(beside, f.Code) })
	return []cards.Code{found[max(i, 0)].Code}, nil
}
