package engine

import "holotable/internal/ir"

// checks are the things that the rules enforce as soon as they come about.
type checks uint8

const (
	checkWounds checks = 1 << iota
	checkTeams
	checkElite
	checkUniqueness
	checkLimits
	checkListing // a lasting effect has ended
	checkConditions
	checkWhenever

	// These stay set while an ability needs them.
	everyStep = checkConditions | checkWhenever
)

const (
	attachmentLimit = 3
	supportLimit    = 3 // of supports with dice, in Alliances
)

// settle enforces them, and reports whether it is done. Otherwise it has
// started a frame or ended the game, and the caller must return.
func (s *State) settle() bool {
	depth := s.depth
	if s.checks&checkListing != 0 || s.checks&checkConditions != 0 && s.digestConditions() != s.conditions {
		s.refresh()
	}
	for s.checks&^(checkListing|everyStep) != 0 && s.depth == depth && s.status == running {
		due := s.checks & -s.checks
		s.checks &^= due
		switch due {
		case checkWounds:
			s.defeatWounded()
		case checkTeams:
			s.lose(s.withoutCharacters(), Defeat)
		case checkElite:
			s.settleElite()
		case checkUniqueness:
			s.startTrimming(due, s.findCopies)
		default:
			s.startTrimming(due, s.findExcess)
		}
	}
	if s.checks&checkWhenever != 0 && s.depth == depth && s.status == running {
		s.startWhenever()
	}
	return s.depth == depth && s.status == running
}

// startWhenever starts the first ability whose condition has come about.
func (s *State) startWhenever() {
	var sc scope
	due := s.watches & checkWhenever
	for l := range s.section(wheneverSection).All {
		if s.scopeOf(l, &sc); !s.holds(s.match.abilities[l.id].If, &sc) {
			continue
		}
		if due = checkWhenever; !s.isRunning(l.id, l.card) && s.startAbility(l.id, l.card, sc.you) != nil {
			return
		}
	}
	s.checks = s.checks&^checkWhenever | due
}

// settleElite gives and takes the dice of cards that an ongoing ability makes
// elite. The controller chooses the die that goes (Card clarifications, Training).
func (s *State) settleElite() {
	for c := range s.inPlay.All {
		switch k, elite := &s.cards[c], s.characteristicsOf(c).elite; {
		case elite && !s.isElite(c):
			k.marks |= elevated
			s.makeDice(c, 1)
			s.refresh()
		case !elite && k.marks&elevated != 0:
			s.push(demoting, k.controller).self = c
			return
		}
	}
}

func (s *State) demote(f *frame) {
	if !s.answered {
		if s.offerDice(s.madeBy(f.self, s.diceOf(f.self))); s.wait(Decision{Seat: f.you, Topic: DiscardExcess, Source: f.self}) {
			return
		}
	}
	s.retire(s.take().Die)
	s.cards[f.self].marks &^= elevated
	s.pop()
	s.refresh()
	s.checks |= checkElite
}

// defeatWounded defeats the characters that have just run out of health, all at
// once, and discards the supports that have.
func (s *State) defeatWounded() {
	var dying CardSet
	waiting := s.wounded.Common(s.beingDefeated())
	for c := range s.wounded.Common(s.inPlay).Minus(waiting).All {
		if s.remaining(c) == 0 && (s.characters.Has(c) || s.health(c) > 0) {
			dying.add(c)
		}
	}
	supports := dying.Minus(s.characters)
	if s.wounded = waiting; supports == dying {
		s.perform(&Event{What: ir.Discarded, Actor: s.turn, To: DiscardPile}, dying, nil)
		return
	}
	if s.wounded = waiting.Union(supports); !supports.IsEmpty() {
		s.checks |= checkWounds
	}
	by := s.lastHit
	ev := Event{What: ir.Defeated, Actor: by.actor, Source: by.source, Details: by.details | ir.ByDamage, instigator: by.instigator}
	s.perform(&ev, dying.Common(s.characters), nil)
}

func (s *State) startTrimming(due checks, find func() (Seat, CardSet)) {
	if p, among := find(); !among.IsEmpty() {
		f := s.push(trimming, p)
		f.todo, f.pc = among, uint16(due)
	}
}

// trim has a player give up one of the frame's cards, and then checks again.
func (s *State) trim(f *frame) {
	if f.step > 0 {
		s.checks |= checks(f.pc)
		s.pop()
		return
	}
	c, ok := s.pickCard(f.todo, Decision{Seat: f.you, Topic: DiscardExcess})
	if !ok {
		return
	}
	f.step++
	ev := Event{What: ir.Discarded, Actor: f.you, To: DiscardPile}
	if checks(f.pc) == checkUniqueness {
		ev.Details = ir.ByUniqueness
	}
	if s.characters.Has(c) {
		ev.What = ir.Defeated
	}
	s.perform(&ev, c.Set(), nil)
}

// findCopies finds a unique card that one side has more than one of (part 1, Uniqueness).
func (s *State) findCopies() (Seat, CardSet) {
	for c := range s.inPlay.All {
		if p := s.cards[c].controller; s.traits(c).Flags&ir.Unique != 0 {
			if copies := s.copiesInPlay(p, c); !copies.IsEmpty() {
				return p, copies.Union(c.Set())
			}
		}
	}
	return 0, CardSet{}
}

// findExcess finds cards that are over a limit (part 1, Upgrades and
// Downgrades; part 5, Limits; part 9).
func (s *State) findExcess() (Seat, CardSet) {
	var load [256]int8
	var most int8
	for c := range s.attached.All {
		load[s.cards[c].host]++
		most = max(most, load[s.cards[c].host])
	}
	suspects := s.attached
	if most <= attachmentLimit && s.rules&(1<<ir.UpgradeLimit|1<<ir.DowngradeLimit) == 0 {
		suspects = suspects.Common(s.match.limited.Union(s.unusual))
	}
	for c := range suspects.All {
		k, d := &s.cards[c], s.def(c)
		host := s.characteristicsOf(k.host)
		if !s.inPlay.Has(k.host) || d.LimitTo == 0 && load[k.host] <= min(host.upgradeLimit, host.downgradeLimit) {
			continue
		}
		p, alike := s.cards[k.host].controller, s.ofType(s.attachmentsOf(k.host), k.kind)
		if d.LimitTo > 0 {
			if limited := s.withTraits(alike, d.Limit); limited.Len() > d.LimitTo {
				return p, limited
			}
		}
		limit := int(host.downgradeLimit)
		if k.kind == ir.Upgrade {
			limit, alike = int(host.upgradeLimit), s.exempt(ir.CanExceedLimit, alike)
		}
		if alike.Len() > limit {
			return p, s.exempt(ir.CannotBeDiscarded, alike)
		}
	}
	if !s.match.settings.Alliances {
		return 0, CardSet{}
	}
	for p := range s.playing.All {
		var withDice CardSet
		for c := range s.own(p).Common(s.supports).All {
			if s.def(c).die != nil {
				withDice.add(c)
			}
		}
		if withDice.Len() > supportLimit {
			return p, s.exempt(ir.CannotBeDiscarded, withDice)
		}
	}
	return 0, CardSet{}
}
