package engine

import "holotable/internal/ir"

// Event is something that happens in a game. Abilities react to events, and
// observers are told of them. Which fields are set depends on What.
type Event struct {
	What    Happening
	Player  Seat // whom it happens to, or whose card or die
	Actor   Seat // who does it
	Card    Card
	Die     Die
	Source  Card // the card whose ability or die does it
	Target  Card // the host of a card played or moved; the vehicle piloted; where a die is aimed
	Symbol  Symbol
	Amount  int8 // damage, shields, resources, a card's cost or a die's value
	Outcome int8 // for a die resolved, the resources that it took or gave
	From    Zone
	To      Zone
	Details ir.Circumstances

	instigator SeatSet // the controller of the ability or die that causes it
	option     uint8   // the side turned to, the action taken, or which end of a deck
}

// ActionKind is, for an event Acted, which action was taken.
func (e Event) ActionKind() ir.ActionKind { return ir.ActionKind(e.option) }

// Types that the engine shares with the card language.
type (
	// Happening is a kind of event.
	Happening = ir.Happening
	// Zone is an area that a card can be in.
	Zone = ir.Zone
	// Symbol is what a side of a die shows.
	Symbol = ir.Symbol
	// Face is one side of a die.
	Face = ir.Face
)

// The zones that a seat has.
const (
	InPlay      = ir.InPlay
	Hand        = ir.Hand
	DrawDeck    = ir.Deck
	DiscardPile = ir.DiscardPile
	SetAside    = ir.SetAside
)

// Observer is told of events just after they happen. It must not change the game.
type Observer interface {
	// Watches is the events that it wants.
	Watches() ir.Happenings
	Observe(Event)
}

// Tracer is an observer that is also told of each ability that resolves,
// records an event or modifies something.
type Tracer interface {
	Observer
	Trace(card *Definition, ability int)
}

func (s *State) trace(id abilityID) {
	if s.tracer != nil {
		a := &s.match.abilities[id]
		s.tracer.Trace(s.match.defs[a.def].Card, a.Index)
	}
}

// hears reports whether anything wants to know of an event afterwards.
func (s *State) hears(h Happening) bool { return (s.afters | s.tracked | s.watched).Has(h) }
