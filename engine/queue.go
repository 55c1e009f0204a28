package engine

import "holotable/internal/ir"

// enqueue adds to the queue at a given place (part 7, Queue).
func (s *State) enqueue(t trigger, at uint8) {
	if s.queued == maxTriggers {
		s.abort(endlessLoop)
		return
	}
	copy(s.queue[at+1:], s.queue[at:s.queued])
	s.queue[at] = t
	s.queued++
}

// enqueueCard has a paid card wait, ahead of whatever its playing has triggered.
func (s *State) enqueueCard(f *frame) {
	at := min(uint8(f.pc), s.queued)
	s.enqueue(trigger{scope: f.scope, kind: queuedCard, first: true, aside: f.options&ir.EndsAside != 0}, at)
	if s.batchOpen = false; at+1 < s.queued {
		s.queue[at+1].first = true
	}
}

// quiet reports whether nothing is left to settle or to resolve. Otherwise it
// starts the next such thing, and the caller must return.
func (s *State) quiet() bool { return uint8(s.checks)|s.queued == 0 || s.drain() }

func (s *State) drain() bool {
	if s.checks != 0 && !s.settle() {
		return false
	}
	if s.queued == 0 {
		return true
	}
	s.batchOpen = false
	if s.queued > 1 && !s.queue[1].first {
		s.push(orderingTriggers, s.holder)
		return false
	}
	t := s.queue[0]
	copy(s.queue[:], s.queue[1:s.queued])
	s.queued--
	if t.kind != queuedCard {
		s.startTrigger(&t)
		return false
	}
	f := s.push(playingCard, t.you)
	f.ev, f.host, f.spots, f.step = t.ev, t.host, t.spots, carryingOut
	if t.aside {
		f.options = ir.EndsAside
	}
	return false
}

func (s *State) startTrigger(t *trigger) {
	a := &s.match.abilities[t.ability]
	if t.base = s.varCount; a.Kind <= ir.PowerAction && !s.holds(a.If, &t.scope) {
		return // an action's condition has lapsed while it waited
	}
	if f := s.startAbility(t.ability, t.self, t.you); f != nil {
		f.ev, f.host, f.effect, f.cause, f.free = t.ev, t.host, t.effect, t.cause, t.free
		if slot := max(a.Those, a.Carried); slot != 0 {
			*s.variable(&f.scope, slot-1) = t.those
		}
		if a.JustRolled != 0 {
			*s.variable(&f.scope, a.JustRolled-1) = t.rolled.value()
		}
	}
}

// orderTriggers has players order the simultaneous triggers at the head of the
// queue. In the frame, n counts those that have their place.
func (s *State) orderTriggers(f *frame) {
	end := uint8(f.n) + 1
	for end < s.queued && !s.queue[end].first {
		end++
	}
	for ; uint8(f.n) < end; f.n++ {
		list := s.queue[f.n:end]
		list[0].first = false
		i, ok := s.nextTrigger(f, list, plainTrigger)
		if !ok {
			return
		}
		chosen := list[i]
		copy(list[1:], list[:i])
		list[0] = chosen
		list[0].first = true
	}
	s.pop()
}

// nextTrigger finds which of some simultaneous triggers of one kind goes next
// (part 7, Simultaneous abilities). The battlefield's controller says whose go
// first, and the frame's foes holds that player until they have none left.
func (s *State) nextTrigger(f *frame, list []trigger, kind triggerKind) (int, bool) {
	var owners SeatSet
	for i := range list {
		if list[i].kind == kind {
			owners |= list[i].you.Set()
		}
	}
	if f.foes&owners == 0 {
		p, ok := s.pickSeat(owners, Decision{Seat: s.holder, Topic: OrderTriggers})
		if !ok {
			return 0, false
		}
		f.foes = p.Set()
	}
	if !s.answered {
		chooser := f.foes.First()
		for i := range list {
			if t := &list[i]; t.kind == kind && t.you == chooser && (i == 0 || t.scope != list[i-1].scope) {
				s.offer(Move{Kind: PickAbility, Card: t.self, Die: t.ev.Die, N: uint8(i)})
			}
		}
		if kind == replacement && s.match.holderReplaces || s.match.holderOrders {
			chooser = s.holder
		}
		if s.wait(Decision{Seat: chooser, Topic: OrderTriggers}) {
			return 0, false
		}
	}
	if s.match.holderOrders {
		f.foes = 0 // it may take the players' triggers in any order
	}
	return int(s.take().N), true
}

// triggersOnOffer is the list that a decision on the order of triggers is about.
func (s *State) triggersOnOffer() []trigger {
	f := &s.frames[s.depth-1]
	if f.procedure == interrupting {
		return s.pending[f.n:s.pendingCount]
	}
	return s.queue[f.n:s.queued]
}
