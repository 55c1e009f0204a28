package engine

import (
	"math"
	"slices"

	"holotable/internal/ir"
)

// A trigger is an ability that has met its condition, or a played card that
// waits in the queue.
type trigger struct {
	scope
	those  value  // the subjects of the simultaneous events that triggered it, or what its subject carried
	rolled DieSet // by the activation that triggered it
	kind   triggerKind
	batch  uint8 // that it is one of
	first  bool  // it is not simultaneous with the one ahead of it
	aside  bool  // the card is to be set aside afterwards
}

type triggerKind uint8

const (
	plainTrigger triggerKind = iota
	replacement
	queuedCard
)

// awaiting is the triggers or trackers of one section that wait for a happening,
// and could concern a card or its dice.
func (s *State) awaiting(part section, what Happening, about Card) listings {
	return s.waitingFor(part, 1<<(what%64), about)
}

// interruptsOn is awaiting for the "before" abilities of several happenings.
func (s *State) interruptsOn(hooks ir.Happenings, about Card) listings {
	return s.waitingFor(beforeSection, uint64(hooks), about)
}

// tell raises an event as a given happening, if anything listens for that.
func (s *State) tell(what Happening, ev *Event) {
	if s.hears(what) {
		s.tellNow(what, ev)
	}
}

func (s *State) tellNow(what Happening, ev *Event) {
	was := ev.What
	ev.What = what
	s.raise(ev)
	ev.What = was
}

// announce raises an event that is simultaneous with no other.
func (s *State) announce(ev *Event) {
	s.batchOpen = false
	s.raise(ev)
}

// raise tells the observer and the trackers of an event, and queues the "after"
// abilities that it triggers (part 7, After abilities).
func (s *State) raise(ev *Event) {
	if s.watched.Has(ev.What) {
		s.observer.Observe(*ev)
	}
	if s.status == over {
		return
	}
	// Trackers go first, so that a trigger can ask whether this is the first time.
	if s.tracked.Has(ev.What) {
		for l := range s.awaiting(trackerSection, ev.What, ev.Card).All {
			if s.cards[l.card].zone != ir.Nowhere {
				s.trackEvent(l, ev)
			}
		}
	}
	if !s.afters.Has(ev.What) {
		return
	}
	var sc scope
	for l := range s.awaiting(afterSection, ev.What, ev.Card).All {
		if a := &s.match.abilities[l.id]; s.reacts(l, a, ev, &sc) {
			s.trigger(l, a, &sc)
		}
	}
}

func (s *State) trigger(l *listing, a *ability, sc *scope) {
	switch {
	case len(a.Code) == 1 && a.Code[0].Verb == ir.Expire:
		s.trace(l.id)
		s.effects[l.effect-1].over = true
		s.checks |= checkListing
	case a.Gathers && s.gatherInto(sc, a):
	default:
		if !s.batchOpen {
			s.batches = s.batches%math.MaxUint8 + 1
			s.batch = s.batches
		}
		t := trigger{scope: *sc, rolled: s.justRolled, batch: s.batch, first: !s.batchOpen}
		if a.Gathers {
			t.those = only(uint8(subjectOf(&sc.ev, sc.ev.What.Subject())))
		} else if a.Carried != 0 {
			t.those = s.attachmentsOf(sc.ev.Card)
		}
		s.enqueue(t, s.endOfBatch())
		s.batchOpen = true
		s.spendOnce(l, a)
	}
}

// endOfBatch is the place in the queue for the next trigger. What an interrupt has
// triggered in the middle of a batch stays behind all of it.
func (s *State) endOfBatch() uint8 {
	for at := s.queued; at > 0 && s.batchOpen; at-- {
		if s.queue[at-1].batch == s.batch {
			return at
		}
	}
	return s.queued
}

// gatherInto adds an event to the trigger that a simultaneous one has queued, if any.
func (s *State) gatherInto(sc *scope, a *ability) bool {
	for i := int(s.queued) - 1; i >= 0 && s.batchOpen && a.Subject != nil; i-- {
		if t := &s.queue[i]; t.batch == s.batch && t.ability == sc.ability && t.self == sc.self && t.effect == sc.effect {
			t.those.add(subjectOf(&sc.ev, a.Subject.Type))
			t.ev.Amount = small(int(t.ev.Amount) + int(sc.ev.Amount))
			return true
		}
	}
	return false
}

// reacts reports whether an awaited event meets an ability's subject and condition,
// and sets the scope that it would run in.
func (s *State) reacts(l *listing, a *ability, ev *Event, sc *scope) bool {
	you := s.playerOf(l)
	if s.match.settings.Alliances && ev.What == ir.Played && ev.Card == l.card && l.effect == 0 && s.allies(you).Has(ev.Actor) {
		you = ev.Actor // it may have been played on a teammate's character
	}
	return s.admits(&a.gate, ev, you) && s.isActive(l, a) && s.concerns(l, a, ev, you, sc)
}

// concerns asks what is left of an ability's gate.
func (s *State) concerns(l *listing, a *ability, ev *Event, you Seat, sc *scope) bool {
	s.scopeFor(l, you, sc)
	sc.ev = *ev
	g := &a.gate
	return (g.subject == nil || s.has(g.subject, subjectOf(ev, g.subject.Type), sc)) && s.holds(g.rest, sc)
}

func subjectOf(ev *Event, t ir.Type) member {
	switch t {
	case ir.Dice:
		return member(ev.Die)
	case ir.Players:
		return member(ev.Player)
	}
	return ev.Card
}

// interrupt starts the "before" abilities that a frame's event triggers, and
// reports whether there are any (part 7, Before abilities).
func (s *State) interrupt(f *frame) bool {
	return s.befores&hooksOf(&f.ev) != 0 && s.startInterrupts(f)
}

// hooksOf is the happenings that an event counts as.
func hooksOf(ev *Event) ir.Happenings {
	switch {
	case ev.What == ir.Left && ev.From != InPlay:
		return 0
	case ev.From == InPlay && (ev.What == ir.Discarded || ev.What == ir.Defeated):
		return ev.What.Set() | 1<<ir.Left
	}
	return ev.What.Set()
}

func (s *State) startInterrupts(f *frame) bool {
	start := s.pendingCount
	var sc scope
	for l := range s.interruptsOn(hooksOf(&f.ev), f.ev.Card).All {
		if s.interrupts(l, &f.ev, &sc) {
			s.addInterrupt(l, &sc, s.depth-1)
		}
	}
	if s.pendingCount == start {
		return false
	}
	run := s.push(interrupting, f.you)
	run.n, run.together, run.pc = int8(start), s.batchOpen, uint16(s.batch)
	return true
}

func (s *State) addInterrupt(l *listing, sc *scope, cause uint8) {
	if s.pendingCount == maxTriggers {
		s.abort(endlessLoop)
		return
	}
	t := trigger{scope: *sc}
	if t.cause = cause; l.kind == ir.Would {
		t.kind = replacement
	}
	s.pending[s.pendingCount] = t
	s.pendingCount++
	s.spendOnce(l, &s.match.abilities[l.id])
}

// retarget swaps the interrupts of a card's event for those of the card that a
// replacement has put in its place (part 7, Replacement effects). Only the first
// such swap brings in further replacements, so that they cannot go round.
func (s *State) retarget(f *frame, ev *Event) {
	old := *ev
	s.aim(&old, f.it)
	s.pendingCount = uint8(f.n) + uint8(len(slices.DeleteFunc(s.pending[f.n:s.pendingCount], func(t trigger) bool {
		a := &s.match.abilities[t.ability]
		t.ev = *ev
		return !s.has(a.Subject, ev.Card, &t.scope) || !s.holds(a.If, &t.scope)
	})))
	var sc scope
	for l := range s.interruptsOn(hooksOf(ev), ev.Card).All {
		known := !l.ownOnly && s.interrupts(l, &old, &sc)
		if !known && (l.kind == ir.Before || !f.short) && s.interrupts(l, ev, &sc) {
			s.addInterrupt(l, &sc, s.depth-2)
		}
	}
	f.it, f.short = 0, true
}

func (s *State) interrupts(l *listing, ev *Event, sc *scope) bool {
	// A replacement does not replace what it does itself.
	return s.reacts(l, &s.match.abilities[l.id], ev, sc) && (l.kind == ir.Before || !s.isRunning(l.id, l.card))
}

func (s *State) wouldInterrupt(ev *Event) bool {
	var sc scope
	for l := range s.interruptsOn(hooksOf(ev), ev.Card).All {
		if s.interrupts(l, ev, &sc) {
			return true
		}
	}
	return false
}

func (s *State) isRunning(id abilityID, self Card) bool {
	for i := range s.frames[:s.depth] {
		if f := &s.frames[i]; f.procedure == runningAbility && f.ability == id && f.self == self {
			return true
		}
	}
	return false
}

// runInterrupts resolves the pending triggers from the frame's n onwards:
// replacements first, and none once the event is cancelled. In the frame, it is
// the card that the event was for when the last replacement began, and together
// and pc keep the batch that was open.
func (s *State) runInterrupts(f *frame) {
	ev := &s.frames[s.depth-2].ev
	if f.it != 0 && f.it != ev.Card {
		s.retarget(f, ev)
	}
	list := s.pending[f.n:s.pendingCount]
	if len(list) == 0 || ev.Details&ir.Cancelled != 0 {
		s.pendingCount, s.batchOpen, s.batch = uint8(f.n), f.together, uint8(f.pc)
		s.pop()
		return
	}
	kind := plainTrigger
	for _, t := range list {
		kind = max(kind, t.kind)
	}
	i, ok := s.nextTrigger(f, list, kind)
	if !ok {
		return
	}
	t := list[i]
	copy(list[i:], list[i+1:])
	s.pendingCount--
	if t.ev, f.it = *ev, 0; kind == replacement && ev.What.Subject() == ir.Cards {
		f.it = ev.Card
	}
	s.startTrigger(&t)
}
