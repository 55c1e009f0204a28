package engine

import "holotable/internal/ir"

// View is a game as one seat knows it: both decklists, everything face up, and
// whatever that seat has been shown. It never gives the seed or the place of a
// hidden card, and its only way to a State is [View.Sample].
type View struct {
	s    *State
	eyes SeatSet
}

// View is the game as one seat knows it.
func (s *State) View(p Seat) View { return View{s, p.Set()} }

// Spectate is the game as all the seats together know it, for observers.
func (s *State) Spectate() View { return View{s, everyone} }

// Seat is whose view this is.
func (v View) Seat() Seat { return v.eyes.First() }

// Match is the match that is being played.
func (v View) Match() *Match { return v.s.match }

// Decision is the decision that the game is waiting for.
func (v View) Decision() Decision { return v.s.decision }

// MoveCount is the number of moves on offer, or 0 if another seat is to decide.
func (v View) MoveCount() int {
	if !v.eyes.Has(v.s.decision.Seat) {
		return 0
	}
	return int(v.s.moveCount)
}

// Move is one of the moves on offer.
func (v View) Move(i int) Move { return v.s.moves[:v.MoveCount()][i] }

// Moves appends the moves on offer to a buffer.
func (v View) Moves(buffer []Move) []Move { return append(buffer, v.s.moves[:v.MoveCount()]...) }

// Round counts from 1. It is 0 during set-up.
func (v View) Round() int { return int(v.s.round) }

// DecisionsThisRound is how many have been made in it so far.
func (v View) DecisionsThisRound() int { return int(v.s.outcome.Decisions - v.s.decided) }

// Turn is the player whose turn it is.
func (v View) Turn() Seat { return v.s.turn }

// Passes is how many turns in a row have been passed.
func (v View) Passes() int { return int(v.s.passes) }

// Playing is the players who have not been eliminated.
func (v View) Playing() SeatSet { return v.s.playing }

// Allies is a player and their teammate, if any.
func (v View) Allies(p Seat) SeatSet { return v.s.allies(p) }

// Opponents is a player's opponents who are still in the game.
func (v View) Opponents(p Seat) SeatSet { return v.s.opponents(p) }

// Battlefield is the one in use, and who controls it.
func (v View) Battlefield() (Card, Seat) { return v.s.battlefield, v.s.holder }

// Claimed is the players who have claimed a battlefield this round.
func (v View) Claimed() SeatSet { return v.s.claimed }

// HasReplaced reports whether a player has used up this round's replacing of an upgrade.
func (v View) HasReplaced(p Seat) bool { return v.s.seat(p).replaced }

// Resources is how many a player has.
func (v View) Resources(p Seat) int { return int(v.s.seat(p).resources) }

// Count is how many cards a player has in one of their zones.
func (v View) Count(p Seat, zone Zone) int { return v.s.seat(p).zones[zone].Len() }

// Cards is the cards that the viewer knows to be in one of a player's zones.
// In play, they are those that the player controls.
func (v View) Cards(p Seat, zone Zone) CardSet {
	cards := v.s.seat(p).zones[zone]
	if zone == DrawDeck || zone == Hand && !v.eyes.Has(p) {
		return v.s.seenBy(cards, v.eyes)
	}
	return cards
}

// Characters is those that a player controls.
func (v View) Characters(p Seat) CardSet { return v.s.own(p).Common(v.s.characters) }

// Exhausted is the cards that are.
func (v View) Exhausted() CardSet { return v.s.exhausted }

// Activatable is the ready cards that a player could activate.
func (v View) Activatable(p Seat) CardSet { return v.s.activatableOf(v.s.own(p)) }

// CardCount is one more than the highest card of the game so far.
func (v View) CardCount() int { return int(v.s.cardCount) }

// Definition is what a card is. Decklists are open, so this hides nothing.
func (v View) Definition(c Card) *Definition { return v.s.def(c).Card }

// Zone is where a card is, if the viewer knows.
func (v View) Zone(c Card) (Zone, bool) {
	if k := &v.s.cards[c]; k.seen&v.eyes != 0 || v.eyes == everyone {
		return k.zone, true
	}
	return ir.Nowhere, false
}

// Owner is who brought a card to the game.
func (v View) Owner(c Card) Seat { return v.s.cards[c].owner }

// Controller is who has a card in their play area, or else its owner.
func (v View) Controller(c Card) Seat { return v.s.cards[c].controller }

// Host is the card that a card is attached to or known to be stacked under.
func (v View) Host(c Card) Card {
	if _, known := v.Zone(c); !known {
		return 0
	}
	return v.s.cards[c].host
}

// Attachments is the upgrades and downgrades on a card.
func (v View) Attachments(c Card) CardSet { return v.s.attachmentsOf(c) }

// Traits is a card's type, colour, subtypes and keywords as they are now.
func (v View) Traits(c Card) ir.Traits { return v.s.traits(c) }

// Health is a character's total health.
func (v View) Health(c Card) int { return v.s.health(c) }

// Remaining is a character's health less its damage.
func (v View) Remaining(c Card) int { return v.s.remaining(c) }

// Shields is how many are on a card.
func (v View) Shields(c Card) int { return v.s.tokens(c, ir.ShieldToken) }

// Tokens is how many of any kind are on a card.
func (v View) Tokens(c Card, kind ir.Token) int { return v.s.tokens(c, kind) }

// Is tests a card for an adjective of the card language, such as elite or detected.
func (v View) Is(c Card, adjective ir.Property) bool { return v.s.cardIs(adjective, c) }

// Pilots is the characters that are piloting a vehicle.
func (v View) Pilots(vehicle Card) CardSet { return v.s.pilotsOf(vehicle) }

// Pool is a player's dice pool.
func (v View) Pool(p Seat) DieSet { return v.s.seat(p).pool }

// Dice is every die in the game, in a pool or not.
func (v View) Dice() DieSet { return v.s.live }

// DiceOf is a card's matching dice.
func (v View) DiceOf(c Card) DieSet { return v.s.diceOf(c) }

// CardOf is a die's matching card.
func (v View) CardOf(d Die) Card { return v.s.die(d).card }

// Holder is the other card that a die has been placed on, if any.
func (v View) Holder(d Die) Card { return v.s.die(d).holder }

// DieController is the player who has a die in their pool or on their card.
func (v View) DieController(d Die) Seat { return v.s.dieController(d) }

// Face is the side that a die shows, with the value that it has now.
func (v View) Face(d Die) Face {
	if v.s.variableValues {
		return v.s.faceNow(d)
	}
	return v.s.dice[d%maxDice].face
}

func (s *State) faceNow(d Die) Face {
	face := s.die(d).face
	face.Value = small(s.valueOf(d))
	return face
}

// Side is one of a die's six sides, with X worked out.
func (v View) Side(d Die, side int) Face {
	face := v.s.faceOf(d, uint8(side))
	if face.Marks&ir.ValueX != 0 {
		face.Value = small(v.s.valueOfX(d))
	}
	return face
}

// Among is, while damage or shields are being assigned, the cards that have
// yet to get their share.
func (v View) Among() CardSet {
	if f := &v.s.frames[v.s.depth-1]; f.procedure == splitting {
		return f.todo
	}
	return CardSet{}
}

// MoveKey tells a move apart from the others on offer, in a way that holds
// across samples of a game: it names a card outside play by what it is, and a
// die by its card and the side showing.
type MoveKey uint64

// Key is a move's key.
func (v View) Key(m Move) MoveKey {
	key := MoveKey(m.Kind) | MoveKey(m.N)<<8
	if k := &v.s.cards[m.Card]; k.zone == InPlay {
		key |= MoveKey(m.Card) << 16
	} else if m.Card != 0 {
		key |= MoveKey(k.def)<<16 | MoveKey(k.zone)<<24 | MoveKey(k.marks&detected)<<28
	}
	if m.Die != 0 {
		d := v.s.die(m.Die)
		key |= MoveKey(d.card)<<32 | MoveKey(d.face.Symbol)<<40 | MoveKey(d.face.Value)<<44 | MoveKey(d.face.Cost)<<52 | MoveKey(d.face.Marks)<<56
	}
	return key
}

// Word is the colour, subtype or title that a move picks, or the keyword whose
// ability it picks. For other moves it is empty.
func (v View) Word(m Move) string {
	switch {
	case m.Kind == PickTrait:
		return only(m.N).traits().Words()[0]
	case m.Kind == PickTitle:
		return v.s.match.defs[m.N].Title
	case m.Kind == PickAbility && v.s.decision.Topic == OrderTriggers:
		if d := &v.s.match.defs[v.s.match.abilities[v.s.triggersOnOffer()[m.N].ability].def]; d.Code == "" {
			return d.Title
		}
	}
	return ""
}

// Named is the card whose title a move picks, and the seat that brought it.
func (v View) Named(m Move) (*Definition, Seat) {
	d := &v.s.match.defs[m.N]
	return d.Card, d.seat
}

func (s *State) seenBy(cards CardSet, eyes SeatSet) CardSet {
	if eyes == everyone {
		return cards
	}
	for c := range cards.All {
		if s.cards[c].seen&eyes == 0 {
			cards.remove(c)
		}
	}
	return cards
}

// Purpose is, for a choice within an ability, the verb that the choice is for.
func (v View) Purpose() ir.Verb {
	f := &v.s.frames[v.s.depth-1]
	if f.procedure != runningAbility {
		return ir.Jump
	}
	in := v.s.match.abilities[f.ability].Code[f.pc]
	if in.Purpose != nil {
		return in.Purpose.Verb
	}
	return in.Verb
}

// SidesOf is a die's six sides as they are printed.
func (v View) SidesOf(d Die) *ir.Die { return v.s.match.definitions[v.s.die(d).def].die }

// Verbs is the verbs in the script of the event that a move plays, of the action
// ability that it uses, or of the first special of the die that it resolves.
func (v View) Verbs(m Move) ir.VerbSet {
	def, kind := v.s.def(m.Card), ir.OnPlay
	switch m.Kind {
	case Use:
		return v.s.match.abilities[v.s.actionOf(m).id].verbs
	case Resolve:
		def, kind = &v.s.match.definitions[v.s.die(m.Die).def], ir.OnSpecial
	}
	if id, ok := def.firstAbility(kind); ok {
		return v.s.match.abilities[id].verbs
	}
	return 0
}
