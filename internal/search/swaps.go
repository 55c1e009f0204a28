package search

import (
	"slices"

	"holotable/decks"
)

// Swap is one of the differences between two decks.
type Swap struct {
	Out, In []decks.Card
	// Undone is the second deck without this swap, or nil if that is not legal.
	Undone *decks.Deck
}

// Differences lists the swaps that lead from one deck to another. A change of
// team is one swap, and so are copies of a card that replace copies of another.
func (s *Space) Differences(from, to *decks.Deck) (swaps []Swap) {
	out, in := list(from.Cards).minus(to.Cards), list(to.Cards).minus(from.Cards)
	if team := (Swap{Out: s.team(out), In: s.team(in)}); len(team.Out)+len(team.In) > 0 {
		swaps, out, in = append(swaps, team), out.minus(team.Out), in.minus(team.In)
	}
	for len(in) > 0 {
		swap := s.likeliest(out, in)
		swaps, out, in = append(swaps, swap), out.minus(swap.Out), in.minus(swap.In)
	}
	if len(out) > 0 {
		swaps = append(swaps, Swap{Out: out})
	}
	for i, swap := range swaps {
		if l := slices.Concat(list(to.Cards).minus(swap.In), swap.Out); s.gaps(l).Closed() {
			swaps[i].Undone = s.deck(l, to)
		}
	}
	return swaps
}

// likeliest pairs a card that came with the one most like it of those that left.
func (s *Space) likeliest(out, in list) Swap {
	best, most := Swap{In: in}, 0
	for _, o := range out {
		for _, n := range in {
			likeness := 1
			if out.copies(o.Code) == in.copies(n.Code) {
				likeness += 2
			}
			if s.facts(o.Code).Type == s.facts(n.Code).Type {
				likeness++
			}
			if s.slotOf(o.Code) == s.slotOf(n.Code) && likeness > most {
				copies := min(out.copies(o.Code), in.copies(n.Code))
				best, most = Swap{Out: slices.Repeat(list{o}, copies), In: slices.Repeat(list{n}, copies)}, likeness
			}
		}
	}
	return best
}
