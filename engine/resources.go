package engine

import "holotable/internal/ir"

// gain gives resources to the event's player (part 6, Resources).
func (s *State) gain(by *Event, n int) {
	if n <= 0 {
		return
	}
	seat := s.seat(by.Player)
	seat.resources = small(int(seat.resources) + n)
	s.tellAmount(ir.GainedResources, by, n)
}

// spend takes resources that the event's player is known to have.
func (s *State) spend(by *Event, n int) {
	if n > 0 {
		s.seat(by.Player).resources -= int8(n)
		s.tellAmount(ir.SpentResources, by, n)
	}
}

// loseResources takes up to n from the event's player, and says how many.
func (s *State) loseResources(by *Event, n int) int {
	seat := s.seat(by.Player)
	if n = min(n, int(seat.resources)); n <= 0 {
		return 0
	}
	seat.resources -= int8(n)
	s.tellAmount(ir.LostResources, by, n)
	return n
}

// tellAmount tells of a change by some amount.
func (s *State) tellAmount(what Happening, by *Event, n int) {
	if s.changed = true; s.hears(what) {
		ev := *by
		ev.What, ev.Amount = what, small(n)
		s.raise(&ev)
	}
}
