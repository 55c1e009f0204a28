package script

import (
	"slices"

	"holotable/internal/ir"
)

func number(n int) *ir.Expr { return &ir.Expr{Type: ir.Number, Bits: uint64(n)} }

func op(o ir.Op, t ir.Type, a, b *ir.Expr) *ir.Expr { return &ir.Expr{Op: o, Type: t, A: a, B: b} }

// both is the condition that a and b hold; a nil condition always does.
func both(a, b *ir.Expr) *ir.Expr {
	switch {
	case a == nil:
		return b
	case b == nil:
		return a
	}
	return op(ir.And, ir.Number, a, b)
}

func mentions(e *ir.Expr, o ir.Op) bool { return e.Any(func(e *ir.Expr) bool { return e.Op == o }) }

// typed parses with one of the methods below and insists on a type.
func (c *compiler) typed(parse func() *ir.Expr, want ir.Type) *ir.Expr {
	start := c.peek()
	return c.check(start, parse(), want)
}

func (c *compiler) check(at token, e *ir.Expr, want ir.Type) *ir.Expr {
	if e.Type == want {
		return e
	}
	hint := ""
	switch {
	case want == ir.Number && e.Type.IsSet():
		hint = `; put "count" in front to count them`
	case want == ir.Dice && (e.Type == ir.Cards || e.Type == ir.Players):
		hint = `; add ".pool" for their dice in a pool`
	case want == ir.Cards && e.Type == ir.Players:
		hint = `; add ".characters", ".hand" or another area`
	}
	c.failf(at, "expected %s here, not %s%s", want, e.Type, hint)
	return nil
}

func (c *compiler) descend() (ascend func()) {
	if c.nesting++; c.nesting > 2*maxNesting {
		c.failf(c.peek(), "this is nested too deeply; name a part of it with a variable")
	}
	return func() { c.nesting-- }
}

// condition parses a whole expression.
func (c *compiler) condition() *ir.Expr {
	e := c.conjunction()
	for c.accept("or") {
		if next := c.conjunction(); next.Type == e.Type && e.Type.IsSet() {
			e = op(ir.Union, e.Type, e, next)
		} else {
			e = op(ir.Or, ir.Number, e, next)
		}
	}
	return e
}

func (c *compiler) conjunction() *ir.Expr {
	e := c.negation()
	for c.accept("and") {
		e = both(e, c.negation())
	}
	return e
}

func (c *compiler) negation() *ir.Expr {
	defer c.descend()()
	if c.accept("not") {
		return op(ir.Not, ir.Number, c.negation(), nil)
	}
	return c.comparison()
}

func (c *compiler) comparison() *ir.Expr {
	start := c.peek()
	a := c.sum()
	if !c.sees("in|==|!=|<|<=|>|>=") {
		return a
	}
	mark := c.next()
	if mark.is("<|<=|>|>=") {
		c.check(start, a, ir.Number)
	}
	b := c.typed(c.sum, a.Type)
	switch mark.text {
	case "in":
		if !a.Type.IsSet() {
			c.failf(mark, `"in" needs sets on both sides, not %s`, a.Type)
		}
		return op(ir.Common, a.Type, a, b)
	case "==":
		return op(ir.Equal, ir.Number, a, b)
	case "!=":
		return op(ir.Not, ir.Number, op(ir.Equal, ir.Number, a, b), nil)
	case "<":
		return op(ir.Less, ir.Number, a, b)
	case "<=":
		return op(ir.AtMost, ir.Number, a, b)
	case ">":
		return op(ir.Less, ir.Number, b, a)
	}
	return op(ir.AtMost, ir.Number, b, a)
}

func (c *compiler) sum() *ir.Expr {
	start := c.peek()
	e := c.product()
	for c.sees("+|-") {
		onNumbers, onSets := ir.Add, ir.Union
		if c.next().is("-") {
			onNumbers, onSets = ir.Subtract, ir.Minus
		}
		if e.Type.IsSet() {
			e = op(onSets, e.Type, e, c.typed(c.product, e.Type))
		} else {
			e = op(onNumbers, ir.Number, c.check(start, e, ir.Number), c.typed(c.product, ir.Number))
		}
	}
	return e
}

func (c *compiler) product() *ir.Expr {
	start := c.peek()
	e := c.filtered()
	for c.sees("*|/") {
		o := ir.Multiply
		if c.next().is("/") {
			o = ir.Divide
		}
		e = op(o, ir.Number, c.check(start, e, ir.Number), c.typed(c.filtered, ir.Number))
	}
	return e
}

func (c *compiler) filtered() *ir.Expr { return c.filters(c.dotted()) }

func (c *compiler) dotted() *ir.Expr {
	e := c.primary()
	for c.accept(".") {
		name := c.next()
		if name.is("count") {
			c.failf(name, `write "count" in front of a set, as in "count you.hand"`)
		}
		p, ok := findProperty(e.Type, name.text)
		if !ok {
			if trait, isTrait := ir.TraitNamed(name.text); isTrait && trait.Words() != nil {
				c.failf(name, "%s is a filter; write a space before it, not a dot", name)
			}
			var known []string
			for _, p := range propertiesOf(e.Type) {
				known = append(known, p.name)
			}
			c.unknown(name, "a property of "+e.Type.String(), known)
		}
		if p.result == ir.Nothing {
			c.failf(name, "%s is a filter; write a space before it, not a dot", name)
		}
		e = &ir.Expr{Op: ir.Get, Type: p.result, Property: p.property, A: e}
	}
	return e
}

func (c *compiler) set() *ir.Expr {
	start := c.peek()
	e := c.filtered()
	if !e.Type.IsSet() {
		c.failf(start, "expected a set here, not %s", e.Type)
	}
	return e
}

func (c *compiler) primary() *ir.Expr {
	defer c.descend()()
	t := c.peek()
	switch {
	case t.kind == numberToken:
		return number(c.integer())
	case t.kind == stringToken:
		return &ir.Expr{Type: ir.Name, Bits: uint64(ir.KeyOfTitle(c.next().text))}
	case c.accept("("):
		return c.parenthesis()
	case c.accept("count"):
		return op(ir.Count, ir.Number, c.set(), nil)
	case c.sees("min|max"):
		o := map[string]ir.Op{"min": ir.Min, "max": ir.Max}[c.next().text]
		c.expect("(")
		a := c.typed(c.condition, ir.Number)
		c.expect(",")
		b := c.typed(c.condition, ir.Number)
		c.expect(")")
		return op(o, ir.Number, a, b)
	case c.accept("greatest"):
		p := c.next()
		c.expect("among")
		among := c.set()
		found, ok := findProperty(among.Type, p.text)
		if !ok || found.result != ir.Number {
			c.failf(p, "%s is not a number that %s have", p, among.Type)
		}
		each := &ir.Expr{Op: ir.Get, Type: ir.Number, Property: found.property, A: &ir.Expr{Op: ir.It, Type: among.Type}}
		return op(ir.Greatest, ir.Number, among, each)
	case c.accept("times"):
		return c.tracked(ir.Times, ir.Number)
	case c.accept("sum of"):
		return c.tracked(ir.Sum, ir.Number)
	case c.accept("actors of"):
		return c.tracked(ir.Doers, ir.Players)
	case t.kind == wordToken && c.trackers[t.text] != nil && c.ahead(1).is("by|caused"):
		return c.tracked(ir.Tracked, c.trackers[t.text].Type)
	case c.accept("any card"):
		return &ir.Expr{Op: ir.ThatCard, Type: ir.Cards}
	case c.accept("any die"):
		return &ir.Expr{Op: ir.ThatDie, Type: ir.Dice}
	}
	return c.word(c.next())
}

// tracked reads "NAME [[caused] by PLAYERS]", of which it asks one question.
func (c *compiler) tracked(question ir.Op, t ir.Type) *ir.Expr {
	name := c.next()
	tracker, ok := c.trackers[name.text]
	if !ok {
		c.failf(name, `%s is not declared with "track"`, name)
	}
	e := &ir.Expr{Op: question, Type: t, Slot: tracker.Slot}
	if a, caused := c.card.Abilities[e.Slot], c.accept("caused by"); caused || c.accept("by") {
		if a.ByActor && a.ByCause != caused {
			c.failf(name, `%s cannot be read both "by" and "caused by"; track it twice`, name)
		}
		e.A, a.ByActor, a.ByCause = c.typed(c.dotted, ir.Players), true, caused
	}
	return e
}

func (c *compiler) parenthesis() *ir.Expr {
	e := c.condition()
	if c.accept("if") {
		e = &ir.Expr{Op: ir.Choice, Type: e.Type, A: c.condition(), B: e}
		c.expect("else")
		e.C = c.typed(c.condition, e.Type)
	}
	c.expect(")")
	return e
}

var thatOps = map[ir.Type]ir.Op{ir.Cards: ir.ThatCard, ir.Dice: ir.ThatDie, ir.Players: ir.ThatPlayer}

func (c *compiler) word(t token) *ir.Expr {
	if t.kind == wordToken {
		if e := c.lookUp(t); e != nil {
			return e
		}
		if noun, ok := nouns[t.text]; ok {
			return &noun
		}
		if trait, ok := ir.TraitNamed(t.text); ok {
			return &ir.Expr{Type: ir.TraitWords, Traits: trait}
		}
	}
	switch {
	case t.is("it") && c.it != ir.Nothing:
		return &ir.Expr{Op: ir.It, Type: c.it}
	case t.is("it"):
		c.failf(t, `"it" means nothing here; it is the member being tested after "where"`)
	case t.is("outer") && c.outerIt != ir.Nothing:
		return &ir.Expr{Op: ir.Outer, Type: c.outerIt}
	case t.is("those") && c.exits != nil && c.ability.Gathers:
		return c.filled(&c.ability.Those, c.that)
	case t.is("just-rolled") && c.exits != nil && c.ability.Kind == ir.After && c.ability.On.Has(ir.Activated):
		return c.filled(&c.ability.JustRolled, ir.Dice)
	case t.is("carried") && c.exits != nil && c.ability.Kind == ir.After && c.that == ir.Cards && !c.ability.Gathers:
		return c.filled(&c.ability.Carried, ir.Cards)
	case t.is("just-rolled"):
		return &ir.Expr{Op: ir.JustRolled, Type: ir.Dice}
	case t.is("outer|those|carried"):
		c.failf(t, "%s means nothing here; docs/cards.md says where it does", t)
	case t.is("that") && c.that != ir.Nothing:
		return &ir.Expr{Op: thatOps[c.that], Type: c.that}
	case t.is("that"):
		c.failf(t, `"that" means nothing here; it is the subject of a trigger`)
	case t.is("picked") && c.picking != nil && c.it != ir.Nothing:
		c.picking.Options |= ir.Revisit
		return &ir.Expr{Op: ir.Var, Type: c.it, Slot: c.picking.Var}
	case t.is("picked"):
		c.failf(t, `"picked" belongs after "where" in a selection`)
	case t.is("one|any|up|random|top|bottom"):
		c.failf(t, "a choice cannot be made inside an expression; give it a name on the line before")
	}
	c.unknown(t, "a known word", slices.Concat(c.varNames(), reservedWords()))
	return nil
}

// about parses with "it" standing for a member of a set of the given type.
func (c *compiler) about(t ir.Type, parse func() *ir.Expr) *ir.Expr {
	it, outer := c.it, c.outerIt
	c.it, c.outerIt = t, it
	defer func() { c.it, c.outerIt = it, outer }()
	return parse()
}

// filled is a variable that the engine fills when the ability triggers.
func (c *compiler) filled(place *uint8, t ir.Type) *ir.Expr {
	if *place == 0 {
		*place = c.declare(token{}, t) + 1
	}
	return c.variable(*place - 1)
}
