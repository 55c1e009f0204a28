package engine

import "holotable/internal/ir"

const shieldLimit = 3

// damageable is those of some cards that can be dealt damage.
func (s *State) damageable(cards CardSet) CardSet {
	able := cards.Common(s.characters)
	if s.rules.Has(ir.CanBeDamaged) {
		for c := range cards.Common(s.supports).All {
			if s.characteristicsOf(c).damageable {
				able.add(c)
			}
		}
	}
	return able
}

// assignable is those of some cards that can be assigned indirect damage.
func (s *State) assignable(cards CardSet) CardSet {
	able := s.damageable(cards)
	if s.rules.Has(ir.CanBeAssigned) {
		for c := range cards.Common(s.supports).All {
			if s.characteristicsOf(c).assignable {
				able.add(c)
			}
		}
	}
	return able
}

func (s *State) health(c Card) int {
	if traits := s.characteristicsOf(c); s.cards[c].kind == ir.Character || traits.damageable || traits.assignable {
		return int(traits.health)
	}
	return 0
}

func (s *State) tokens(c Card, token ir.Token) int {
	return int(s.cards[c].tokens[token%ir.TokenCount])
}

func (s *State) remaining(c Card) int { return max(0, s.health(c)-s.tokens(c, ir.DamageToken)) }

// dealDamage deals damage that nothing has cancelled (part 6, Damage), and
// says how much of it shields blocked, and how much was taken.
func (s *State) dealDamage(ev *Event) (blocked, taken int8) {
	s.tell(ir.Dealt, ev)
	if s.befores.Has(ir.Damaged) {
		f := s.push(blocking, ev.Player)
		f.ev, f.reports = *ev, true
		f.ev.What = ir.Damaged
		return 0, 0
	}
	rest := *ev
	blocked = s.useShields(&rest)
	return blocked, s.takeDamage(&rest)
}

// useShields blocks what it can of some damage (part 6, Shields).
func (s *State) useShields(ev *Event) (blocked int8) {
	if ev.Details&ir.Unblockable == 0 {
		blocked = small(s.removeTokens(ev, ev.Card, ir.ShieldToken, int(ev.Amount)))
		ev.Amount -= blocked
	}
	return blocked
}

func (s *State) takeDamage(ev *Event) (taken int8) {
	if ev.Amount <= 0 || s.health(ev.Card) == 0 || !s.inPlay.Has(ev.Card) {
		return 0
	}
	// Damage beyond a character's health is ignored.
	ev.Amount = small(s.addTokens(ev.Card, ir.DamageToken, int(ev.Amount)))
	ev.Outcome = ev.Amount
	s.noteHit(ev)
	s.tell(ir.Damaged, ev)
	return ev.Amount
}

func (s *State) noteHit(ev *Event) {
	s.lastHit = hit{ev.Actor, ev.instigator, ev.Source, ev.Details & (ir.ByEffect | ir.ByDie)}
}

const (
	orderingBlocks uint8 = iota
	takingRest
)

// blockDamage is the rest of dealDamage when abilities may block too. The
// character's controller says whether they or the shields come first.
func (s *State) blockDamage(f *frame) {
	ev := &f.ev
	if f.step == orderingBlocks {
		shieldsFirst := true
		if s.answered || s.tokens(ev.Card, ir.ShieldToken) > 0 && ev.Details&ir.Unblockable == 0 && s.wouldInterrupt(ev) {
			var ok bool
			if shieldsFirst, ok = s.confirm(Decision{Seat: f.you, Topic: ShieldsFirst, Amount: ev.Amount, Source: ev.Card}); !ok {
				return
			}
		}
		if shieldsFirst {
			f.blocked = s.useShields(ev)
		}
		if f.step = takingRest; ev.Amount > 0 && s.interrupt(f) {
			return
		}
	}
	if ev.Details&ir.Cancelled == 0 {
		f.blocked += s.useShields(ev)
		f.total = s.takeDamage(ev)
	}
	s.pop()
}

// addTokens places tokens on a card, up to its limit, and says how many.
func (s *State) addTokens(c Card, token ir.Token, n int) int {
	had := s.tokens(c, token)
	switch {
	case n <= 0:
		return 0
	case token == ir.DamageToken && s.health(c) > 0:
		n = min(n, s.remaining(c))
		s.wounded.add(c)
		s.checks |= checkWounds
	case token == ir.ShieldToken && s.cards[c].kind == ir.Character:
		n = max(0, min(n, int(s.characteristicsOf(c).shieldLimit)-had))
	}
	s.cards[c].tokens[token] = small(had + n)
	s.changed, s.checks = s.changed || n > 0, s.checks|s.alarms
	return n
}

// removeTokens takes up to n tokens from a card, and says how many.
func (s *State) removeTokens(by *Event, c Card, token ir.Token, n int) int {
	if n = min(n, s.tokens(c, token)); n <= 0 {
		return 0
	}
	s.cards[c].tokens[token] -= int8(n)
	s.changed, s.checks = true, s.checks|s.alarms
	what := ir.Unshielded
	if token == ir.ResourceToken {
		what = ir.Drained
	}
	if (token == ir.ShieldToken || token == ir.ResourceToken) && s.hears(what) {
		ev := *by
		ev.What, ev.Card, ev.Player, ev.Amount = what, c, s.cards[c].controller, small(n)
		s.raise(&ev)
	}
	return n
}

// strand notes the upgrades that have Redeploy as some characters are defeated.
func (s *State) strand(falling CardSet) {
	for c := range falling.Common(s.characters).All {
		s.stranded = s.stranded.Union(s.withTraits(s.attachmentsOf(c), ir.Traits{Flags: ir.Redeploy}))
	}
}

// defeat sets a character aside (part 6, Defeated characters).
func (s *State) defeat(ev *Event) {
	c := ev.Card
	for d := range s.diceOf(c).All {
		s.die(d).marks |= fallen
	}
	// Its upgrades' dice leave the pool with it, wherever the upgrades go.
	for upgrade := range s.attachmentsOf(c).All {
		s.returnDice(s.diceOf(upgrade))
	}
	ev.To = SetAside
	s.moveAway(ev)
	s.cards[c].marks |= defeated
}
