package script

import (
	"slices"

	"holotable/internal/ir"
)

// trigger compiles "before|after OCCURRENCE: BODY".
func (c *compiler) trigger(a *ir.Ability) {
	start := c.next()
	if !start.is("before|after") {
		c.failf(start, `expected "before" or "after", not %s`, start)
	}
	if start.is("before") {
		a.Kind = ir.Before
	}
	a.Gathers = a.Kind == ir.After && c.accept("one or more")
	c.occurrence(a)
	if a.Kind != ir.After && a.On&^ir.Interruptible != 0 {
		c.failf(start, `nothing can interrupt that; use "after"`)
	}
	opening := c.block()
	if a.Kind == ir.Would && opening.isCost {
		a.Guard = opening.guard
	}
	// A card or a die is on offer if its discounts would make it affordable.
	discounts := func(in *ir.Instr) bool {
		return in.Options&ir.Cheaper != 0 && in.Verb == ir.Decrease || a.On.Has(ir.Played) && (in.Verb == ir.Decrease || in.Verb == ir.Gain)
	}
	if i := slices.IndexFunc(a.Code, discounts); i >= 0 && a.Kind != ir.After {
		a.Discount, a.Guard = a.Code[i].Amount, opening.guard
		for _, in := range a.Code[:i] {
			in.Options |= ir.InDiscount
		}
	}
}

// occurrence compiles "SUBJECT is HAPPENING [or HAPPENING] [by PLAYERS] [on CARDS] [if CONDITION]".
func (c *compiler) occurrence(a *ir.Ability) {
	if !c.sees("setup|the") {
		start := c.peek()
		a.Subject = c.sum()
		if c.that = a.Subject.Type; happenings[c.that] == nil {
			c.failf(start, "things happen to cards, dice and players, not to %s", c.that)
		}
		switch {
		case c.that == ir.Players:
		case a.Kind == ir.Before && c.accept("would be"):
			a.Kind = ir.Would
		case !c.accept("is|are"):
			c.unknown(c.peek(), `a filter or "is"`, reservedWords())
		}
	}
	for more := true; more; more = c.accept("or") {
		a.On |= mustMatch(&c.cursor, happenings[c.that], "something that happens").Set()
	}
	if c.accept("by") {
		a.If = op(ir.Common, ir.Players, &ir.Expr{Op: ir.ThatActor, Type: ir.Players}, c.typed(c.sum, ir.Players))
	}
	if c.accept("on") {
		a.If = both(a.If, op(ir.Common, ir.Cards, &ir.Expr{Op: ir.ThatTarget, Type: ir.Cards}, c.typed(c.sum, ir.Cards)))
	}
	if c.accept("if") {
		a.If = both(a.If, c.condition())
	}
}

// tracker compiles "track NAME SPAN: OCCURRENCE".
func (c *compiler) tracker() {
	name := c.next()
	if name.kind != wordToken || slices.Contains(reservedWords(), name.text) {
		c.failf(name, "expected a new name for what is tracked, not %s", name)
	}
	a := c.open(ir.Tracker, nil)
	a.Zone = ir.Anywhere
	a.Span = mustMatch(&c.cursor, slices.Concat(pastSpans, spans), "a span")
	c.expect(":")
	start := c.peek()
	if c.occurrence(a); a.Subject == nil {
		c.failf(start, "only what happens to cards, dice and players can be tracked")
	}
	c.trackers[name.text] = &ir.Expr{Op: ir.Tracked, Type: c.that, Slot: uint8(a.Index)}
}

// lasting compiles a block of modifiers and triggers that outlives the ability.
func (c *compiler) lasting(span ir.Span) {
	c.emit(&ir.Instr{Verb: ir.Last, Span: span})
	c.eachInBlock(c.lastingAbility)
}

func (c *compiler) lastingAbility() {
	creator := c.scope
	defer func() { c.scope = creator }()
	if once := c.accept("once"); once || c.sees("before|after") {
		a := c.open(ir.After, creator)
		a.Once = once
		c.trigger(a)
	} else {
		c.modifier(c.open(ir.Ongoing, creator))
	}
}
