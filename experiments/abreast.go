package experiments

import (
	"errors"
	"iter"
	"slices"

	"holotable/decks"
	"holotable/internal/search"
)

// A hunt is one shortlist, the search that plays its games, and the deck that came of it.
type hunt struct {
	*optimization
	shortlist *search.Shortlist
	best      *decks.Deck
}

var errGivenUp = errors.New("the search was given up")

// abreast finds the best deck of each hunt, with a budget each. The hunts take
// turns in a fixed order, and the games that they ask for in a turn are played
// together, so that an executor has many batches at once.
func (s *session) abreast(hunts []*hunt, budget int) error {
	var turns []func() (iter.Seq[request], bool)
	faults := make([]error, len(hunts))
	for i, h := range hunts {
		next, stop := iter.Pull(func(yield func(iter.Seq[request]) bool) {
			h.get = func(requests iter.Seq[request]) error {
				if !yield(requests) {
					return errGivenUp
				}
				return nil
			}
			h.best, faults[i] = h.shortlist.Best(budget, h.trial)
		})
		defer stop()
		turns = append(turns, next)
	}
	for {
		var requests []request
		for _, turn := range turns {
			if asked, going := turn(); going {
				requests = slices.AppendSeq(requests, asked)
			}
		}
		if err := errors.Join(faults...); err != nil || requests == nil {
			return err
		}
		if err := s.play(slices.Values(requests)); err != nil {
			return err
		}
	}
}
