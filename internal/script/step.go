package script

import (
	"slices"

	"holotable/internal/ir"
)

// A step is a verb and the choices that are made for it first.
type step struct {
	choices []*ir.Instr
	verb    *ir.Instr
}

// simple compiles a verb or an assignment, and gives the test of whether it
// can happen: ir.Can or ir.CanFully.
func (c *compiler) simple(can ir.Op) *ir.Expr {
	var name token
	if c.peek().kind == wordToken && c.ahead(1).is("=") {
		name = c.next()
		c.next()
	}
	if name.text == "" || c.seesVerb() {
		st := c.verb()
		guard := c.emitStep(st, can)
		if name.text != "" {
			c.emit(&ir.Instr{Verb: ir.Bind, Var: c.declare(name, c.resultOf(name, st.verb))})
		}
		return guard
	}
	var st step
	value := c.operand(&st, name)
	guard := c.emitStep(&st, can, value)
	if len(st.choices) == 0 {
		c.emit(&ir.Instr{Verb: ir.Assign, Var: c.declare(name, value.Type), Target: value})
	}
	return guard
}

func (c *compiler) resultOf(name token, verb *ir.Instr) ir.Type {
	switch {
	case verb.Verb == ir.Lend:
		return ir.Dice
	case verb.Verb == ir.Draw:
		return ir.Cards
	case verb.Target == nil || verb.Target.Type == ir.Players:
		c.failf(name, "this verb affects no cards or dice, so there is nothing to name")
	}
	return verb.Target.Type
}

// emitStep writes a step's instructions, and gives its guard.
func (c *compiler) emitStep(st *step, can ir.Op, uses ...*ir.Expr) (guard *ir.Expr) {
	code := st.choices
	if st.verb != nil {
		code = append(code, st.verb)
		c.notePurpose(st.verb)
	}
	var affects *ir.Expr // the guard, for choosing an opponent before anything else is chosen
	for _, in := range code {
		uses = append(uses, in.Target, in.Other, in.Amount, in.Extra, in.Most)
		if in.Verb != ir.Select && (in != st.verb || in.Options&ir.Selected != 0) {
			continue
		}
		possible := &ir.Expr{Op: can, Type: ir.Number, Instr: in}
		if guard = both(guard, possible); in.Options&ir.ForOther != 0 {
			possible = in.Target
		}
		affects = both(affects, possible)
	}
	if v := st.verb; v != nil && v.Verb == ir.Resolve && mentions(v.Other, ir.Opponent) {
		affects = both(affects, v.Other)
	}
	c.chooseOpponent(affects, uses...)
	for i, in := range code {
		if i == 0 {
			in.Options |= ir.Opening
		}
		c.emit(in)
	}
	return guard
}

// notePurpose tells earlier choices that this is the first verb to act on them.
func (c *compiler) notePurpose(verb *ir.Instr) {
	for slot, choice := range c.choices {
		isChoice := func(e *ir.Expr) bool { return e.Op == ir.Var && e.Slot == slot }
		if choice == nil || choice.Purpose != nil {
			continue
		}
		if (verb.Verb == ir.Resolve || verb.Verb == ir.ResolveSide) && choice.Target.Type == ir.Dice && verb.Target.Any(isChoice) {
			choice.Options |= ir.Reaching
		}
		switch {
		case verb.Target != nil && isChoice(verb.Target):
			choice.Purpose = verb
		case verb.Other != nil && isChoice(verb.Other):
			choice.Purpose = verb
			choice.Options |= ir.ForOther
		}
	}
}

// operand parses a value that a player may choose. The choice goes into the
// variable of the given name, or a temporary.
func (c *compiler) operand(st *step, name token) *ir.Expr {
	switch {
	case c.accept("number"):
		in := &ir.Instr{Verb: ir.PickNumber, Least: number(0)}
		if c.accept("from") {
			in.Least = c.typed(c.sum, ir.Number)
		}
		c.expect("up to")
		in.Most = c.typed(c.sum, ir.Number)
		return c.chosen(st, in, name, ir.Number)
	case c.accept("name a card"):
		return c.chosen(st, &ir.Instr{Verb: ir.PickTitle}, name, ir.Name)
	case c.accept("new"):
		return c.chosen(st, &ir.Instr{Verb: ir.Create, Code: c.namedCard()}, name, ir.Cards)
	}
	in := &ir.Instr{Verb: ir.Select}
	if plain := c.quantity(in); plain != nil {
		return plain
	}
	// The candidates may mention the picks so far, so the variable comes first.
	in.Var = c.declare(token{}, ir.Nothing)
	c.picking = in
	start := c.peek()
	in.Target = c.comparison()
	c.picking = nil
	t := in.Target.Type
	if !t.IsSet() || in.Quantity != ir.Chosen && t != ir.Cards {
		c.check(start, in.Target, ir.Cards)
	}
	c.ability.Vars[in.Var] = t
	if name.text != "" {
		c.rename(name, in.Var)
	}
	c.choices[in.Var] = in
	st.choices = append(st.choices, in)
	return c.variable(in.Var)
}

// rename gives a temporary a name, which from here on means it alone.
func (c *compiler) rename(name token, slot uint8) {
	if _, taken := c.vars[name.text]; taken || slices.Contains(reservedWords(), name.text) {
		c.failf(name, "%s is already in use; choose another name", name)
	}
	c.vars[name.text] = slot
}

func (c *compiler) chosen(st *step, in *ir.Instr, name token, t ir.Type) *ir.Expr {
	in.Var = c.declare(name, t)
	st.choices = append(st.choices, in)
	return c.variable(in.Var)
}

const anyNumber = 255

// quantity reads how many are selected, up to and including the "of". If what
// comes next is no selection, it gives that expression.
func (c *compiler) quantity(in *ir.Instr) (plain *ir.Expr) {
	in.Quantity = ir.Chosen
	switch {
	case c.accept("one of"):
		in.Least, in.Most = number(1), number(1)
		return nil
	case c.accept("one or more of"):
		in.Least, in.Most = number(1), number(anyNumber)
		return nil
	case c.accept("any of"):
		in.Least, in.Most = number(0), number(anyNumber)
		return nil
	case c.accept("up to"):
		in.Least, in.Most = number(0), c.typed(c.sum, ir.Number)
	case c.sees("random|top|bottom"):
		in.Quantity = map[string]ir.Quantity{"random": ir.Random, "top": ir.Top, "bottom": ir.Bottom}[c.next().text]
		if in.Most = number(1); !c.accept("one") {
			in.Most = c.typed(c.sum, ir.Number)
		}
		in.Least = in.Most
	default:
		e := c.comparison()
		if e.Type != ir.Number || !c.sees("of") {
			in.Quantity = ir.All
			return e
		}
		in.Least, in.Most = e, e
	}
	c.expect("of")
	return nil
}

// namedCard reads the code of a card that this one brings into the game.
func (c *compiler) namedCard() ir.Code {
	t := c.next()
	if t.kind != wordToken && t.kind != numberToken {
		c.failf(t, "expected a card's code, not %s", t)
	}
	code := ir.Code(t.text)
	if !slices.Contains(c.card.Names, code) {
		c.card.Names = append(c.card.Names, code)
	}
	return code
}
