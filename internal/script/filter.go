package script

import (
	"strings"

	"holotable/internal/ir"
)

// filters narrows a set by all the filters that follow it.
func (c *compiler) filters(set *ir.Expr) *ir.Expr {
	spots := set.Op == ir.Spottable
	for c.seesFilter(set.Type, 0) {
		set = c.filter(set)
	}
	if spots {
		return op(ir.Spotted, ir.Cards, set, nil)
	}
	return set
}

// test parses filters as a condition on "it".
func (c *compiler) test(t ir.Type) *ir.Expr {
	if !c.seesFilter(t, 0) {
		c.unknown(c.peek(), "a filter for "+t.String(), reservedWords())
	}
	return c.filters(&ir.Expr{Op: ir.It, Type: t})
}

func (c *compiler) seesFilter(set ir.Type, ahead int) bool {
	if set != ir.Cards && set != ir.Dice && set != ir.Players {
		return false
	}
	for c.ahead(ahead).is("not|(") {
		ahead++
	}
	t := c.ahead(ahead)
	if t.kind != wordToken {
		return false
	}
	if p, ok := findProperty(set, t.text); t.is("where|highest|lowest") || ok && p.result == ir.Nothing {
		return true
	}
	_, isTrait := ir.TraitNamed(t.text)
	return set != ir.Players && (isTrait || t.is("showing|counting-as|titled|titled-with|subtitled|tagged|modifying") || c.typeOf(t.text) == ir.TraitWords)
}

func (c *compiler) filter(set *ir.Expr) *ir.Expr {
	defer c.descend()()
	it := &ir.Expr{Op: ir.It, Type: set.Type}
	narrow := func(o ir.Op, by *ir.Expr) *ir.Expr { return op(o, set.Type, set, by) }
	t := c.next()
	switch t.text {
	case "not":
		return narrow(ir.Sieve, op(ir.Not, ir.Number, c.filter(it), nil))
	case "(":
		either := c.test(set.Type)
		for c.accept("or") {
			either = op(ir.Or, ir.Number, either, c.test(set.Type))
		}
		c.expect(")")
		return narrow(ir.Sieve, either)
	case "where":
		return narrow(ir.Where, c.about(set.Type, c.negation))
	case "highest", "lowest":
		by := c.about(set.Type, func() *ir.Expr { return c.typed(c.dotted, ir.Number) })
		if t.text == "lowest" {
			by = op(ir.Subtract, ir.Number, number(0), by)
		}
		return narrow(ir.Highest, by)
	case "counting-as", "showing":
		if set.Type != ir.Dice {
			c.failf(t, `only dice show symbols; add ".pool" for these cards' dice`)
		}
		return narrow(map[string]ir.Op{"showing": ir.Showing, "counting-as": ir.CountingAs}[t.text], c.typed(c.dotted, ir.Symbols))
	case "titled":
		start, title := c.peek(), c.dotted()
		if title.Type == ir.Cards {
			title = &ir.Expr{Op: ir.Get, Type: ir.Name, Property: ir.CardTitle, A: title}
		}
		return narrow(ir.Titled, c.check(start, title, ir.Name))
	case "titled-with":
		return &ir.Expr{Op: ir.TitleHas, Type: set.Type, A: set, Text: strings.ToLower(c.text("part of a title"))}
	case "subtitled":
		return &ir.Expr{Op: ir.Subtitled, Type: set.Type, A: set, Text: c.text("part of a subtitle")}
	case "modifying":
		return narrow(ir.Modifying, c.typed(c.primary, ir.TraitWords))
	case "tagged":
		return narrow(ir.WithTag, c.typed(c.primary, ir.Name))
	}
	if p, ok := findProperty(set.Type, t.text); ok && p.result == ir.Nothing {
		return &ir.Expr{Op: ir.Having, Type: set.Type, Property: p.property, A: set}
	}
	if trait, ok := ir.TraitNamed(t.text); ok {
		return narrow(ir.WithTraits, &ir.Expr{Type: ir.TraitWords, Traits: trait})
	}
	return narrow(ir.WithTraits, c.check(t, c.word(t), ir.TraitWords))
}
