package engine

import "holotable/internal/ir"

var actionKinds = [...]ir.ActionKind{
	Claim: ir.ClaimAction, Play: ir.PlayAction, Activate: ir.ActivateAction,
	Resolve: ir.ResolveAction, Reroll: ir.RerollAction, Use: ir.CardAction,
}

const everyAction = 1<<ir.ExtraAction - 1

const rollBans ir.RuleSet = 1<<ir.CannotBeRolled | 1<<ir.CannotBeRerolled

// offerActions offers a player's legal actions (part 5, Actions).
func (s *State) offerActions(p Seat) {
	if s.moves[0], s.moves[1], s.moveCount = (Move{Kind: Pass}), (Move{Kind: Claim}), 1; !s.playing.Has(p) {
		return
	}
	if s.mayClaim(p) {
		s.moveCount++
	}
	s.offerPlays(p)
	for c := range s.activatableOf(s.own(p)).All {
		s.offer(Move{Kind: Activate, Card: c})
	}
	if dice := s.reach(p); dice != 0 {
		s.offerResolves(p, dice, ir.AllSymbols)
	}
	if pool := s.seat(p).pool; pool != 0 && (s.rules&rollBans == 0 || s.rerollable(pool, &Event{Actor: p}) != 0) {
		s.offerCards(Reroll, s.hand(p))
	}
	if s.slots[actionSection]|s.others[actionSection] != 0 {
		s.offerUses(p)
	}
	if s.rules&(1<<ir.CannotTake|1<<ir.MustPlay|1<<ir.MustActivate) != 0 || s.refused != 0 {
		s.restrictActions(p)
	}
}

// restrictActions withdraws the actions that effects forbid. Passing is no action.
func (s *State) restrictActions(p Seat) {
	barred := s.grantedTo(p, ir.CannotTake)
	s.keepMoves(func(m Move) bool {
		return !barred.Has(member(actionKinds[m.Kind])) && m != Move{Kind: Play, Card: s.refused}
	})
	s.refused = 0

	ordered := s.grantedTo(p, ir.MustPlay).Common(s.hand(p))
	summoned := s.grantedTo(p, ir.MustActivate)
	obeys := func(m Move) bool {
		return m.Kind == Play && ordered.Has(m.Card) || m.Kind == Activate && summoned.Has(m.Card)
	}
	for _, m := range s.moves[:s.moveCount] {
		if obeys(m) {
			s.keepMoves(obeys)
			return
		}
	}
}

func (s *State) keepMoves(keep func(Move) bool) {
	offered := s.moves[:s.moveCount]
	s.moveCount = 0
	for _, m := range offered {
		if m.Kind == Pass || keep(m) {
			s.offer(m)
		}
	}
}

func (s *State) act(p Seat, m Move) {
	s.changed = m.Kind != Use
	switch m.Kind {
	case Claim:
		s.push(claiming, p)
	case Play:
		terms := playTerms{options: ir.AtOnce}
		if s.cards[m.Card].zone == DiscardPile {
			terms = renewal
		}
		s.startPlaying(&Event{Actor: p}, m.Card, terms)
	case Activate:
		s.perform(&Event{What: ir.Activated, Actor: p}, m.Card.Set(), nil)
	case Resolve:
		s.push(resolvingDice, p).ev.Symbol = Symbol(m.N)
		s.startResolving(p, m.Die, Symbol(m.N), dieTerms{modifiers: s.reach(p), most: maxDice})
	case Reroll:
		s.push(rerolling, p)
		s.perform(&Event{What: ir.Discarded, Actor: p, From: Hand, To: DiscardPile, Details: ir.ToReroll | ir.ByChoice}, m.Card.Set(), nil)
	case Use:
		s.use(p, s.actionOf(m))
	}
}

// rerollDice is the reroll action, once its card is discarded.
func (s *State) rerollDice(f *frame) {
	if f.step == 0 {
		f.step, f.n, f.todo = 1, maxDice, s.rerollable(s.seat(f.you).pool, &Event{Actor: f.you}).value()
	}
	if s.pickSomeDice(f, false, Decision{Seat: f.you, Topic: RerollDice}) {
		s.batchOpen = false
		s.roll(&Event{Actor: f.you, Details: ir.Rerolled}, f.result.dice())
		s.pop()
	}
}

// activatableOf is those of some cards that can be activated now.
func (s *State) activatableOf(cards CardSet) CardSet {
	cards = cards.Common(s.activatable).Minus(s.exhausted)
	return s.exempt(ir.CannotBeActivated, cards)
}

// activate exhausts a card and rolls its dice and those of its attachments,
// each into its controller's pool (part 5, Activate a card).
func (s *State) activate(ev *Event) {
	c := ev.Card
	s.exhausted.add(c)
	var dice DieSet
	for d := range (s.live &^ s.pooled).All {
		k := s.die(d)
		if match := &s.cards[k.card]; (k.card == c || match.host == c && match.zone == InPlay) && k.holder == 0 {
			dice |= d.Set()
		}
	}
	s.justRolled = s.allowed(ir.CannotBeRolled, dice, ev)
	for d := range s.justRolled.All {
		s.addToPool(d, s.cards[s.die(d).card].controller)
	}
	s.roll(ev, s.justRolled)
	ev.Details |= ir.ByActivation
	s.tell(ir.Exhausted, ev)
	s.tell(ir.Activated, ev)
}
