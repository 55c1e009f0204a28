package engine

import "holotable/internal/ir"

// In Alliances, three players can claim in a round (part 9).
const allianceClaims = 3

func (s *State) mayClaim(p Seat) bool {
	open := s.claimed == 0 || s.match.settings.Alliances && s.claimed.Len() < allianceClaims && !s.claimed.Has(p)
	return open && s.affordsClaim(p)
}

func (s *State) affordsClaim(p Seat) bool {
	return s.seatFigure(ir.ClaimCost, p, 0) <= int(s.seat(p).resources)
}

const (
	takingControl uint8 = iota
	usingClaim
	choosingSpare
	usingSpare
)

// claim is the claim action (part 5, Claim the battlefield; part 9, Claiming
// the battlefield). In the frame, together is set when an effect claims, which
// takes the battlefield even from an earlier claimer.
func (s *State) claim(f *frame) {
	switch f.step {
	case takingControl:
		s.spend(&Event{Player: f.you, Actor: f.you}, s.seatFigure(ir.ClaimCost, f.you, 0))
		first := s.claimed == 0 || f.together
		s.claimed |= f.you.Set()
		if f.step = choosingSpare; first {
			f.step = usingClaim
			s.takeBattlefield(f.you)
		}
		s.tell(ir.Claimed, &Event{Actor: f.you, Player: f.you, Card: s.battlefield})
	case usingClaim:
		f.step = choosingSpare
		if s.battlefield != 0 {
			s.startChoosing(f.you, s.battlefield, s.cards[s.battlefield].def, ir.OnClaim.Set()).short = true
		}
	case choosingSpare:
		var faceup CardSet
		if s.match.settings.Alliances {
			for c := range s.spareBattlefields().All {
				if s.cards[c].marks&facedown == 0 {
					faceup.add(c)
				}
			}
		}
		c, ok := s.pickCard(faceup, Decision{Seat: f.you, Topic: ChooseBattlefield})
		if !ok {
			return
		}
		if f.step = usingSpare; c != 0 {
			s.cards[c].marks |= facedown
			s.startChoosing(f.you, c, s.cards[c].def, ir.OnClaim.Set()|ir.PowerAction.Set()).short = true
		}
	default:
		s.pop()
	}
}

func (s *State) takeBattlefield(p Seat) {
	s.holder = p
	if c := s.battlefield; c != 0 && !s.own(p).Has(c) {
		s.seat(s.cards[c].controller).zones[InPlay].remove(c)
		s.seat(p).zones[InPlay].add(c)
		s.cards[c].controller, s.checks = p, s.checks|s.alarms
		if s.rules&ir.Characteristics != 0 {
			s.refresh()
		}
		s.tell(ir.ChangedControl, &Event{Actor: p, Player: p, Card: c})
	}
}

func (s *State) spareBattlefields() (spare CardSet) {
	for p := range s.playing.All {
		spare = spare.Union(s.ofType(s.seat(p).zones[SetAside], ir.Battlefield))
	}
	return spare
}

// switchBattlefield fights on a set-aside battlefield, under the same control.
func (s *State) switchBattlefield(c Card) {
	held := s.isHeld(s.battlefield) || s.battlefield == 0
	if old := s.battlefield; old != 0 {
		s.relocate(old, SetAside)
	}
	s.battlefield = c
	if s.enter(c, s.holder, 0); !held {
		s.seat(s.holder).zones[InPlay].remove(c)
	}
}
