package experiments

import (
	"slices"

	"holotable/agents"
	"holotable/engine"
	"holotable/internal/ir"
	"holotable/internal/record"
)

// A recorder watches games, and notes each seat's tempo and what its cards did.
type recorder struct {
	table  engine.View
	detail record.Detail
	// cards has each physical card's figures. Those that no list names share unlisted.
	cards    [256]*record.Card
	unlisted record.Card
	dealt    bool // the opening hands are final
	// modifiers are those of the action in progress.
	modifiers []modifier
}

// A modifier is a die of one card, added to a die of another.
type modifier struct {
	card, base engine.Card
	value      uint16 // that has yet to be credited
}

func (r *recorder) prepare(s *engine.State, match *engine.Match, players []Player) {
	r.table, r.detail.Seats = s.Spectate(), make([]record.Seat, len(players))
	for c := range r.cards {
		r.cards[c] = &r.unlisted
	}
	for p, player := range players {
		codes, seat := player.Codes(), &r.detail.Seats[p]
		seat.Cards = make([]record.Card, len(codes))
		for entry, c := range player.Deck.Cards {
			r.cards[match.CardOf(engine.Seat(p), entry)] = &seat.Cards[slices.Index(codes, c.Code)]
		}
	}
}

func (r *recorder) start() {
	r.dealt, r.modifiers = false, r.modifiers[:0]
	for p := range r.detail.Seats {
		seat := &r.detail.Seats[p]
		seat.FirstDefeat, seat.Rounds = 0, append(seat.Rounds[:0], record.Round{})
		clear(seat.Cards)
	}
}

func (r *recorder) finish() *record.Detail {
	r.closeRound()
	return &r.detail
}

// now is a seat's figures for the round in progress.
func (r *recorder) now(p engine.Seat) *record.Round {
	rounds := r.detail.Seats[p].Rounds
	return &rounds[len(rounds)-1]
}

func (r *recorder) Watches() ir.Happenings {
	return 1<<ir.WonRollOff | 1<<ir.RoundBegins | 1<<ir.Drawn | 1<<ir.Played | 1<<ir.Claimed | 1<<ir.Defeated |
		1<<ir.Dealt | 1<<ir.Damaged | 1<<ir.Shielded | 1<<ir.Removed | 1<<ir.GainedResources | 1<<ir.SpentResources
}

func (r *recorder) Observe(e engine.Event) {
	amount := uint16(max(e.Amount, 0))
	switch e.What {
	case ir.WonRollOff:
		r.noteOpeningHands()
	case ir.RoundBegins:
		r.closeRound()
		for p := range r.detail.Seats {
			r.detail.Seats[p].Rounds = append(r.detail.Seats[p].Rounds, record.Round{})
		}
	case ir.Drawn:
		if r.dealt {
			r.cards[e.Card].Drawn++
		}
	case ir.Played:
		r.now(e.Actor).Played++
		card := r.cards[e.Card]
		if card.Played++; card.Played == 1 {
			card.Playable, card.FirstPlayed = 1, uint16(r.table.Round())
		}
	case ir.Claimed:
		r.now(e.Player).Claims++
	case ir.Defeated:
		if seat := &r.detail.Seats[e.Player]; seat.FirstDefeat == 0 {
			seat.FirstDefeat = uint16(r.table.Round())
		}
	case ir.Dealt:
		if _, hostile := r.author(e); hostile {
			r.credit(e.Source, amount, func(c *record.Card) *uint16 { return &c.Damage })
		}
	case ir.Damaged:
		r.now(e.Player).Taken += uint16(e.Outcome)
		if p, hostile := r.author(e); hostile {
			r.now(p).Damage += uint16(e.Outcome)
		}
	case ir.Shielded:
		r.now(e.Player).Shields += amount
	case ir.Removed:
		if _, hostile := r.author(e); hostile {
			r.cards[e.Source].Removed++
		}
	case ir.GainedResources:
		r.now(e.Player).Gained += amount
		if _, hostile := r.author(e); !hostile {
			r.credit(e.Source, amount, func(c *record.Card) *uint16 { return &c.Resources })
		}
	case ir.SpentResources:
		r.now(e.Player).Spent += amount
	}
}

// author is whose card or action causes an event, and whether it befalls an opponent.
func (r *recorder) author(e engine.Event) (p engine.Seat, hostile bool) {
	if p = e.Actor; e.Source != 0 && e.Details&ir.ByDie == 0 {
		p = r.table.Controller(e.Source)
	}
	return p, !r.table.Allies(p).Has(e.Player)
}

// credit adds to a figure of the card that caused something, less the shares
// of any modifiers that were added to its die.
func (r *recorder) credit(source engine.Card, amount uint16, figure func(*record.Card) *uint16) {
	for i := range r.modifiers {
		if m := &r.modifiers[i]; m.base == source {
			share := min(m.value, amount)
			*figure(r.cards[m.card]) += share
			m.value, amount = m.value-share, amount-share
		}
	}
	*figure(r.cards[source]) += amount
}

func (r *recorder) noteOpeningHands() {
	r.dealt = true
	for p := range r.table.Playing().All {
		for c := range r.table.Cards(p, engine.Hand).All {
			r.cards[c].Opening++
			r.cards[c].Drawn++
		}
	}
}

func (r *recorder) closeRound() {
	for p := range r.table.Playing().All {
		for c := range r.table.Characters(p).All {
			r.now(p).Health += uint16(r.table.Remaining(c))
		}
	}
	for d := range r.table.Dice().All {
		r.now(r.table.DieController(d)).Dice++
	}
}

// noteChoice notes what no event tells: the cards on offer, and which modifiers were added.
func (r *recorder) noteChoice(v engine.View, chosen engine.Move) {
	switch d := v.Decision(); d.Topic {
	case engine.AddModifier:
		if chosen.Kind == engine.PickDie {
			r.modifiers = append(r.modifiers, modifier{v.CardOf(chosen.Die), d.Source, uint16(max(v.Face(chosen.Die).Value, 0))})
		}
	case engine.TakeAction, engine.ExtraAction:
		r.modifiers = r.modifiers[:0]
		r.now(d.Seat).Actions++
		for i := range v.MoveCount() {
			if m := v.Move(i); m.Kind == engine.Play {
				r.cards[m.Card].Playable = 1
			}
		}
		if chosen.Kind == engine.Reroll {
			r.cards[chosen.Card].Rerolls++
		}
	}
}

// A watchedAgent tells a recorder of its choices.
type watchedAgent struct {
	agents.Agent
	recorder *recorder
}

func (a *watchedAgent) Choose(v engine.View) engine.Move {
	chosen := a.Agent.Choose(v)
	a.recorder.noteChoice(v, chosen)
	return chosen
}
