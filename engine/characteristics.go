package engine

import (
	"slices"

	"holotable/internal/ir"
)

// characteristics are what ongoing abilities can change about a card.
type characteristics struct {
	traits         ir.Traits
	lenders        CardSet // the cards whose abilities it has
	twice          CardSet // those of them whose abilities it has a second time
	card           Card
	health         int8
	upgradeLimit   int8
	downgradeLimit int8
	shieldLimit    int8
	guardian       int8
	detect         int8
	blank          bool // it has lost its abilities
	damageable     bool
	assignable     bool
	elite          bool
	activatable    bool
}

func (s *State) characteristicsOf(c Card) *characteristics {
	k := &s.cards[c]
	if k.altered != 0 {
		return &s.altered[k.altered%maxAltered]
	}
	return &s.match.definitions[k.def].characteristics
}

// traits are a card's as they are now, with its type.
func (s *State) traits(c Card) ir.Traits {
	t, k := s.characteristicsOf(c).traits, &s.cards[c]
	if t.Flags |= k.kind.Flag(); k.marks&asMod != 0 {
		t.Subtypes |= ir.Mod
	}
	return t
}

// alter gives a card characteristics of its own.
func (s *State) alter(c Card) *characteristics {
	k := &s.cards[c]
	if k.altered == 0 {
		if s.alteredCount == maxAltered {
			s.abort(outgrown)
			return &s.altered[0]
		}
		k.altered = s.alteredCount
		s.alteredCount++
		s.altered[k.altered] = s.def(c).characteristics
		s.altered[k.altered].card = c
	}
	return &s.altered[k.altered]
}

// altering is what an altered card had before a refresh.
type altering struct {
	card    Card
	health  int8
	blank   bool
	common  bool // it was not unique
	limited bool // it could hold more attachments than most
	elite   bool
}

func (s *State) resetCharacteristics(changed []altering) []altering {
	for i := range s.altered[1:s.alteredCount] {
		was := &s.altered[1+i]
		s.cards[was.card].altered = 0
		limited := max(was.upgradeLimit, was.downgradeLimit) > attachmentLimit
		changed = append(changed, altering{was.card, was.health, was.blank, was.traits.Flags&ir.Unique == 0, limited, was.elite})
	}
	s.alteredCount = 1
	if s.rules.Has(ir.ShowInstead) {
		for d := range s.live.All {
			s.rewrite(d, 0, ir.NoSymbol)
		}
	}
	return changed
}

func (s *State) rewrite(d Die, from ir.SymbolSet, to Symbol) {
	k := s.die(d)
	k.rewrite, k.instead = from, to
	s.show(d, k.side)
}

const limitRules ir.RuleSet = 1<<ir.UpgradeLimit | 1<<ir.DowngradeLimit | 1<<ir.GainTraits | 1<<ir.LoseAbilities

// checkChanges has settle look at the cards whose health or limits may have fallen.
func (s *State) checkChanges(changed []altering) {
	for _, now := range s.altered[1:s.alteredCount] {
		if !slices.ContainsFunc(changed, func(was altering) bool { return was.card == now.card }) {
			s.checkHealth(altering{card: now.card, health: s.def(now.card).health})
		}
	}
	var limited, elite bool
	for _, was := range changed {
		limited, elite = limited || was.limited, elite || was.elite
		if s.checkHealth(was); was.common && s.traits(was.card).Flags&ir.Unique != 0 {
			s.checks |= checkUniqueness
		}
	}
	if limited || s.rules&limitRules != 0 {
		s.checks |= checkLimits
	}
	if elite || s.rules.Has(ir.Elite) {
		s.checks |= checkElite
	}
}

// checkHealth also catches a character that only an ability was keeping alive,
// and takes away shields that are over a limit that has fallen.
func (s *State) checkHealth(was altering) {
	if shields := &s.cards[was.card].tokens[ir.ShieldToken]; s.characters.Has(was.card) {
		*shields = min(*shields, s.characteristicsOf(was.card).shieldLimit)
	}
	if now := s.characteristicsOf(was.card); now.health < was.health || now.blank && !was.blank {
		s.wounded.add(was.card)
		s.lastHit = hit{actor: s.turn}
		s.checks |= checkWounds
	}
}

// applyCharacteristics applies the modifiers in layers: which abilities cards
// have, then their traits, and then what may depend on those.
func (s *State) applyCharacteristics() {
	if s.rules&ir.Characteristics == 0 {
		return
	}
	for _, rule := range [...]ir.Rule{ir.LoseAbilities, ir.BorrowAbilities} {
		if s.rules.Has(rule) {
			s.applyRules(1 << rule)
			s.listAbilities()
		}
	}
	// A trait that a card gains or loses can decide whether another's modifier applies to it.
	const traitRules = 1<<ir.GainTraits | 1<<ir.BecomeColor
	changed := s.rules&traitRules != 0 && s.applyRules(1<<ir.LoseTraits)
	for pass := 0; pass < 3 && s.applyRules(traitRules); pass++ {
		changed = true
		s.borrowAgain()
	}
	// Losing a trait wins over gaining it (part 7, Keywords).
	if (s.applyRules(1<<ir.LoseTraits) || changed) && (s.anyOtherAbilities() || s.rules.Has(ir.LoseAbilities)) {
		s.listAbilities()
	}
	s.applyRules(ir.Characteristics &^ (1<<(ir.LoseTraits+1) - 1))
}

func (s *State) borrowAgain() {
	for i := range s.altered[1:s.alteredCount] {
		s.altered[1+i].lenders, s.altered[1+i].twice = CardSet{}, CardSet{}
	}
	s.applyRules(1 << ir.BorrowAbilities)
}

func (s *State) anyOtherAbilities() bool {
	for i := range s.altered[1:s.alteredCount] {
		if s.hasOtherAbilities(s.altered[1+i].card) {
			return true
		}
	}
	return false
}

// digestConditions hashes what the volatile modifiers now say. While that stays
// the same, so do the characteristics. It is 0 if they all wait for a change to what is in play.
func (s *State) digestConditions() (digest uint64) {
	var sc scope
	for l := range s.modifiersAmong(ir.Characteristics).All {
		a := &s.match.abilities[l.id]
		if !a.volatile {
			continue
		}
		if s.scopeOf(l, &sc); a.steadyIf && !s.test(a.If, &sc) {
			continue
		}
		for subject := range s.eval(a.Subject, &sc).All {
			if sc.it = subject; !s.holds(a.If, &sc) {
				continue
			}
			if digest = mix(digest + golden + uint64(subject)); a.Amount != nil {
				amount := s.eval(a.Amount, &sc)
				digest = mix(mix(digest+amount.a) + amount.b + amount.c*golden)
			}
		}
		digest++
	}
	return digest
}

// applyRules applies the listed modifiers of some rules, and reports whether a
// card's traits changed.
func (s *State) applyRules(rules ir.RuleSet) (changed bool) {
	if s.rules&rules == 0 {
		return false
	}
	var sc scope
	for l := range s.modifiersAmong(rules).All {
		a := &s.match.abilities[l.id]
		if !s.isActive(l, a) {
			continue
		}
		if s.scopeOf(l, &sc); a.steadyIf && !s.test(a.If, &sc) {
			continue
		}
		for subject := range s.eval(a.Subject, &sc).All {
			if sc.it = subject; s.holds(a.If, &sc) {
				s.trace(l.id)
				changed = s.applyRule(a, subject, &sc) || changed
			}
		}
	}
	return changed
}

func (s *State) applyRule(a *ability, subject member, sc *scope) (changed bool) {
	var amount value
	if a.Amount != nil {
		amount = s.eval(a.Amount, sc)
	}
	if a.Rule == ir.ShowInstead {
		s.rewrite(Die(subject), s.eval(a.From, sc).symbols(), Symbol(amount.First()))
		return false
	}
	c := s.alter(subject)
	was := c.traits
	switch a.Rule {
	case ir.LoseAbilities:
		c.blank = true
	case ir.BorrowAbilities:
		s.borrow(c, amount.Minus(subject.Set()))
	case ir.GainTraits:
		c.traits = c.traits.With(amount.traits())
	case ir.BecomeColor:
		c.traits = c.traits.Without(ir.Traits{Flags: ir.Colors}).With(amount.traits())
	case ir.LoseTraits:
		c.traits = c.traits.Without(amount.traits())
	case ir.Health:
		c.health = small(int(c.health) + amount.number())
	case ir.UpgradeLimit:
		c.upgradeLimit = small(int(c.upgradeLimit) + amount.number())
	case ir.DowngradeLimit:
		c.downgradeLimit = small(int(c.downgradeLimit) + amount.number())
	case ir.ShieldLimit:
		c.shieldLimit = small(int(c.shieldLimit) + amount.number())
	case ir.Elite:
		c.elite = true
	case ir.CanBeAssigned:
		c.assignable = true
	case ir.CanBeActivated:
		c.activatable = true
	case ir.CanBeDamaged:
		c.damageable = true
	}
	if c.blank {
		c.traits.Flags &^= ir.Keywords
	}
	if c.traits == was {
		return false
	}
	s.unusual.add(subject)
	return true
}

func (s *State) borrow(c *characteristics, lenders CardSet) {
	for lender := range lenders.All {
		if has := s.characteristicsOf(lender); !has.blank {
			c.twice = c.twice.Union(c.lenders.Common(lender.Set()))
			c.lenders.add(lender)
			c.traits.Flags |= has.traits.Flags & ir.Keywords
			c.guardian, c.detect = max(c.guardian, has.guardian), max(c.detect, has.detect)
		}
	}
}
