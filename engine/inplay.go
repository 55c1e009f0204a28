package engine

import "holotable/internal/ir"

// enterPlay puts a card into play for the event's actor, and tells of it. An
// upgrade is controlled with its host.
func (s *State) enterPlay(by *Event, c, host Card) {
	p := by.Actor
	if host != 0 && s.cards[c].kind == ir.Upgrade {
		p = s.cards[host].controller
	}
	s.enter(c, p, host)
	if s.cards[c].tokens = s.def(c).EntersWith; s.def(c).EntersExhausted {
		s.exhausted.add(c)
	}
	if s.hears(ir.Entered) {
		s.raise(&Event{What: ir.Entered, Card: c, Actor: by.Actor, Player: p, Source: by.Source, Target: host})
	}
}

// enter puts a card into play with its dice. Nothing reacts to it.
func (s *State) enter(c Card, p Seat, host Card) {
	s.lift(c)
	for orphan := range s.attachmentsOf(c).All {
		s.cards[orphan].host = 0 // it was attached in the card's last life
	}
	k := &s.cards[c]
	k.zone, k.controller, k.seen, k.host = InPlay, p, everyone, host
	s.inPlay.add(c)
	s.seat(p).zones[InPlay].add(c)
	s.classify(c)
	for d := range s.fallenDice(c.Set()).All {
		s.die(d).marks &^= fallen
	}
	dice := int(k.grade)
	if s.anyHandedOver {
		dice -= s.madeBy(c, s.live).Len() // another card has them still
	}
	s.makeDice(c, dice)
	s.refreshFor(c)
	if host != 0 || s.match.settings.Alliances {
		s.checks |= checkLimits
	}
	if !s.copiesInPlay(p, c).IsEmpty() {
		s.checks |= checkUniqueness
	}
}

// classify files a card in play under its type.
func (s *State) classify(c Card) {
	s.unclassify(c)
	switch k := &s.cards[c]; {
	case k.kind == ir.Character:
		s.characters.add(c)
	case k.kind == ir.Support:
		s.supports.add(c)
	case k.host != 0:
		s.attached.add(c)
	}
}

func (s *State) unclassify(c Card) {
	if s.characters.Has(c) {
		s.checks |= checkTeams
	}
	s.characters.remove(c)
	s.supports.remove(c)
	s.attached.remove(c)
	s.stranded.remove(c)
}

// leave takes a card out of play. If it returns, it is a new card (part 3).
func (s *State) leave(c Card) {
	k := &s.cards[c]
	s.inPlay.remove(c)
	s.exhausted.remove(c)
	s.usedUp.remove(c)
	s.seat(k.controller).zones[InPlay].remove(c)
	s.unclassify(c)
	for d := range s.live.All {
		if die := s.die(d); die.card == c {
			s.retire(d)
		} else if die.holder == c {
			s.release(d)
		}
	}
	if s.stopPiloting(c); s.rules.Has(ir.CanExceedLimit) {
		s.checks |= checkLimits
	}
	k.tokens, k.kind = [ir.TokenCount]int8{}, s.def(c).kind
	if s.effectCount|s.memoryCount != 0 {
		s.forget(c)
	}
}

func (s *State) stopPiloting(c Card) {
	if !s.anyPiloting {
		return
	}
	if s.cards[c].marks&secretBack == 0 {
		s.cards[c].link = 0
	}
	for pilot := range s.pilotsOf(c).All {
		s.cards[pilot].link = 0
	}
}

func (s *State) pilotsOf(vehicle Card) (pilots CardSet) {
	if !s.anyPiloting {
		return pilots
	}
	for c := range s.characters.All {
		if Card(s.cards[c].link) == vehicle {
			pilots.add(c)
		}
	}
	return pilots
}

// copiesInPlay is the other cards of the same title on a player's side (part 1, Uniqueness).
func (s *State) copiesInPlay(p Seat, c Card) CardSet {
	copies := s.titled(s.controlledBy(s.allies(p)), s.def(c).title)
	if copies.IsEmpty() || c == s.battlefield {
		return CardSet{}
	}
	copies.remove(c)
	copies.remove(s.battlefield)
	return copies
}

// attach moves a card to a host, and its dice back to it (part 8, Move).
func (s *State) attach(by *Event, c, host Card) {
	k := &s.cards[c]
	k.host = host
	s.classify(c)
	s.returnDice(s.diceOf(c))
	if k.kind == ir.Upgrade {
		s.changeControl(by, c, s.cards[host].controller)
	}
	s.refresh()
	s.checks |= checkLimits
	if s.hears(ir.Moved) {
		s.raise(&Event{What: ir.Moved, Card: c, Actor: by.Actor, Player: k.controller, Source: by.Source, Target: host})
	}
}

// changeControl gives a card and its upgrades to a player, and returns their
// dice. That player's own downgrades on it are discarded.
func (s *State) changeControl(by *Event, c Card, p Seat) {
	k := &s.cards[c]
	if k.controller == p {
		return
	}
	s.seat(k.controller).zones[InPlay].remove(c)
	s.seat(p).zones[InPlay].add(c)
	k.controller = p
	s.returnDice(s.diceOf(c))
	s.checks |= checkUniqueness | checkTeams | checkLimits
	attachments := s.attachmentsOf(c)
	for upgrade := range s.ofType(attachments, ir.Upgrade).All {
		s.changeControl(by, upgrade, p)
	}
	s.refresh()
	s.tell(ir.ChangedControl, &Event{Card: c, Actor: p, Player: p, Source: by.Source})
	s.discardOrphans(by, s.ofType(attachments, ir.Downgrade).Common(s.own(p)))
}

// changeType gives a card in play another type (part 5, Changing card types).
func (s *State) changeType(by *Event, c Card, kind ir.CardType) {
	k := &s.cards[c]
	s.stopPiloting(c)
	k.kind, k.host, k.tokens = kind, 0, [ir.TokenCount]int8{}
	k.marks &^= asMod
	s.unusual.add(c)
	s.checks |= checkLimits
	s.classify(c)
	s.returnDice(s.diceOf(c))
	s.refresh()
	s.discardOrphans(by, s.attachmentsOf(c))
}

// flip turns a card over (part 1, Double-sided cards). It has not left play, and
// keeps its tokens, and its attachments unless its type changes.
func (s *State) flip(by *Event, c Card) {
	k := &s.cards[c]
	back := s.def(c).backs[0]
	if k.marks&secretBack != 0 {
		back, k.link = defID(k.link), 0
		k.marks &^= secretBack
	}
	for d := range s.diceOf(c).All {
		s.retire(d)
	}
	k.def, k.marks = back, k.marks&^elevated
	s.uncatalogued.add(c)
	s.unusual.add(c)
	kind := s.def(c).kind
	if k.zone != InPlay {
		if k.kind = kind; kind.InDeck() {
			k.grade = 1
		}
		return
	}
	if s.makeDice(c, int(k.grade)); k.marks&promoted != 0 {
		s.makeDice(c, 1)
	}
	s.wounded.add(c)
	s.checks |= checkWounds | checkUniqueness
	if kind != k.kind {
		tokens := k.tokens
		s.changeType(by, c, kind)
		k.tokens = tokens
	}
	s.refresh()
	s.tell(ir.Flipped, &Event{Card: c, Actor: by.Actor, Player: k.controller, Source: by.Source})
}

// promote makes a card elite. Its points do not change (part 1, Point values).
func (s *State) promote(c Card) {
	s.cards[c].marks |= promoted
	s.makeDice(c, 1)
	s.refresh()
}

func (s *State) isElite(c Card) bool {
	return s.cards[c].grade > 1 || s.cards[c].marks&(promoted|elevated) != 0
}

func (s *State) pointsOf(c Card) int {
	points := s.def(c).Points
	if k := &s.cards[c]; len(points) > 0 && (k.kind == ir.Character || k.kind == ir.Plot) {
		return points[min(int(k.grade), len(points))-1]
	}
	return 0
}
