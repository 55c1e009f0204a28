package script

import "holotable/internal/ir"

// An opening is what can be known about a statement before it runs.
type opening struct {
	guard  *ir.Expr // whether it can happen; nil if it always can
	isCost bool     // if it does not, the rest of its block is skipped
}

func (c *compiler) emit(in *ir.Instr) *ir.Instr {
	if len(c.ability.Code) == maxSteps {
		c.failf(c.peek(), "an ability can have at most %d steps", maxSteps)
	}
	if in.Actor == nil {
		in.Actor = c.actor
	}
	c.ability.Code = append(c.ability.Code, in)
	return in
}

// land makes jumps go to the next instruction.
func (c *compiler) land(jumps ...*ir.Instr) {
	for _, in := range jumps {
		in.Jump = len(c.ability.Code)
	}
}

// exit emits a jump to the end of the innermost block.
func (c *compiler) exit(in *ir.Instr) *ir.Instr {
	*c.exits = append(*c.exits, in)
	return c.emit(in)
}

// enclosed compiles a block, which an unpaid cost inside it ends.
func (c *compiler) enclosed(compile func() opening) opening {
	outer := c.exits
	c.exits = new([]*ir.Instr)
	first := compile()
	c.land(*c.exits...)
	c.exits = outer
	return first
}

// following is the lines after a statement in its block, from which it may
// take an "else" or an "or".
type following struct{ lines []*Line }

func (c *compiler) continues(rest *following, word string) bool {
	if rest == nil || len(rest.lines) == 0 {
		return false
	}
	next := cursorOn(rest.lines[0])
	if !next.accept(word) {
		return false
	}
	c.cursor, rest.lines = next, rest.lines[1:]
	return true
}

// block compiles a colon and what follows it, and gives its first statement's opening.
func (c *compiler) block() opening {
	return c.enclosed(func() opening {
		rest := &following{c.blockLines()}
		if rest.lines == nil {
			return c.statement(nil)
		}
		var openings []opening
		for len(rest.lines) > 0 {
			c.cursor, rest.lines = cursorOn(rest.lines[0]), rest.lines[1:]
			openings = append(openings, c.statement(rest))
		}
		return openings[0]
	})
}

// body compiles a block, or a statement on the same line.
func (c *compiler) body(rest *following) opening {
	if c.sees(":") {
		return opening{guard: c.block().guard}
	}
	return c.statement(rest)
}

var statementWords = []string{
	"then", "otherwise", "may", "by", "if", "either", "for", "repeat", "again", "do", "together",
	"once", "expire", "pay", "spot", "this", "while",
}

func (c *compiler) statement(rest *following) opening {
	defer c.descend()()
	start, previous, first := c.peek(), c.previous, len(c.ability.Code)
	defer func() { c.previous = c.ability.Code[min(first, len(c.ability.Code)):] }()
	if span, ok := match(&c.cursor, spans); ok {
		c.lasting(span)
		return opening{}
	}
	switch {
	case c.accept("then"):
		c.dependent(ir.JumpIfFailed, rest)
	case c.accept("otherwise"):
		for _, in := range previous {
			if in.Verb == ir.PickOpponent {
				in.Target = nil // one who is not affected gets this instead
			}
		}
		c.dependent(ir.JumpIfSucceeded, rest)
	case c.accept("may"):
		may := c.emit(&ir.Instr{Verb: ir.May})
		may.Target = c.enclosed(func() opening { return c.body(rest) }).guard
		c.land(may)
		return opening{guard: may.Target}
	case c.accept("by"):
		return c.by(rest)
	case c.accept("if"):
		c.conditional(rest)
	case c.accept("either"):
		c.either(rest)
	case c.accept("for"):
		c.forEach()
	case c.accept("repeat"):
		outer := c.loop
		c.loop = len(c.ability.Code) + 1
		c.block()
		c.loop = outer
	case c.accept("again"):
		c.again(start)
	case c.accept("do"):
		if c.nesting == c.certain+1 {
			c.certain++
			defer func() { c.certain-- }()
		}
		return opening{guard: c.block().guard}
	case c.accept("together"):
		c.emit(&ir.Instr{Verb: ir.Together})
		c.block()
		c.emit(&ir.Instr{Verb: ir.Apart})
	case c.sees("once"):
		c.emit(&ir.Instr{Verb: ir.Last, Span: ir.ThisGame})
		c.lastingAbility()
	case c.accept("expire"):
		if !c.ability.Lasting {
			c.failf(start, `only a lasting effect can expire; put this under "this round:" or the like`)
		}
		c.emit(&ir.Instr{Verb: ir.Expire})
		c.endOfLine()
	case c.accept("reroll die instead"):
		return c.rerollInstead()
	case c.accept("pay"), c.sees("spot"):
		return c.pay()
	case c.sees("else|or"):
		c.failf(start, `%s must line up with its %q`, start, map[string]string{"else": "if", "or": "either"}[start.text])
	default:
		guard := c.simple(ir.Can)
		c.endOfLine()
		return opening{guard: guard}
	}
	return opening{}
}

// rerollInstead replaces a special's die leaving its pool. Where it would stay
// anyway there is nothing to replace (FAQ, Cunning and Black One).
func (c *compiler) rerollInstead() opening {
	leaving := &ir.Expr{Op: ir.Having, Type: ir.Dice, Property: ir.DieLeaving, A: &ir.Expr{Op: ir.ThisDie, Type: ir.Dice}}
	guard := c.emitStep(&step{verb: &ir.Instr{Verb: ir.RerollDice, Target: leaving}}, ir.Can)
	skip := c.emit(&ir.Instr{Verb: ir.JumpIfFailed})
	c.emitStep(&step{verb: &ir.Instr{Verb: ir.Keep, Target: leaving.A}}, ir.Can)
	c.land(skip)
	c.endOfLine()
	return opening{guard: guard}
}

// dependent compiles what follows "then" or "otherwise".
func (c *compiler) dependent(skip ir.Verb, rest *following) {
	jump := c.emit(&ir.Instr{Verb: skip})
	if c.body(rest).isCost {
		*c.exits = append(*c.exits, jump) // a skipped cost is an unpaid one
	} else {
		c.land(jump)
	}
}

func (c *compiler) by(rest *following) opening {
	actor := c.typed(c.sum, ir.Players)
	pick, outer, start := c.chooseOpponent(nil, actor), c.actor, len(c.ability.Code)
	c.actor = actor
	var first opening
	if c.sees(":") && c.ahead(1).kind != endToken {
		c.next()
		first = c.statement(rest)
	} else {
		first = opening{guard: c.block().guard}
	}
	c.actor = outer
	// An opponent who is offered something, or asked to pay, may be one who cannot.
	if pick != nil && isCompulsory(c.ability.Code[start:]) {
		pick.Target = first.guard
	}
	return first
}

// isCompulsory reports whether some statements open with what must be done, if it can be.
func isCompulsory(code []*ir.Instr) bool {
	for _, in := range code {
		if in.Verb != ir.PickOpponent {
			mayTakeNone := in.Least != nil && in.Least.Op == ir.Const && in.Least.Bits == 0
			return in.Verb != ir.May && in.Verb != ir.JumpUnless && !mayTakeNone
		}
	}
	return false
}

// chooseOpponent asks which opponent is meant, ahead of the first mention of one.
// The choice is among those for whom the guard holds, if there are any.
func (c *compiler) chooseOpponent(guard *ir.Expr, uses ...*ir.Expr) *ir.Instr {
	for _, e := range uses {
		if mentions(e, ir.Opponent) {
			return c.emit(&ir.Instr{Verb: ir.PickOpponent, Target: guard})
		}
	}
	return nil
}

func (c *compiler) conditional(rest *following) {
	holds := c.condition()
	c.chooseOpponent(nil, holds)
	skip := c.emit(&ir.Instr{Verb: ir.JumpUnless, Target: holds})
	c.block()
	if !c.continues(rest, "else") {
		c.land(skip)
		return
	}
	done := c.emit(&ir.Instr{Verb: ir.Jump})
	c.land(skip)
	if c.sees("if") {
		c.statement(rest)
	} else {
		c.block()
	}
	c.land(done)
}

// either compiles "either [[up to] N]:" and the "or:" blocks after it.
func (c *compiler) either(rest *following) {
	start := c.peek()
	in := &ir.Instr{Verb: ir.Either, Least: number(1), Most: number(1), Var: c.declare(token{}, ir.Number)}
	if c.accept("up to") {
		in.Most = c.typed(c.sum, ir.Number)
	} else if !c.sees(":") {
		in.Most = c.typed(c.sum, ir.Number)
		in.Least = in.Most
	}
	c.emit(&ir.Instr{Verb: ir.Assign, Var: in.Var, Target: number(0)})
	top := len(c.ability.Code)
	c.emit(in)
	for more := true; more; more = c.continues(rest, "or") {
		in.Branches = append(in.Branches, len(c.ability.Code))
		c.block()
		c.emit(&ir.Instr{Verb: ir.Jump, Jump: top})
	}
	if n := len(in.Branches); n < 2 || n > maxNesting {
		c.failf(start, `"either" takes 2 to %d options; give each after the first its own "or:" line, lined up with it`, maxNesting)
	}
	c.land(in)
}

// forEach compiles "for NAME in SET[, in any order]:".
func (c *compiler) forEach() {
	name := c.next()
	if name.kind != wordToken {
		c.failf(name, "expected a name for each member, not %s", name)
	}
	c.expect("in")
	start := c.peek()
	var st step
	set := c.operand(&st, token{})
	if !set.Type.IsSet() {
		c.failf(start, "expected a set to go through, not %s", set.Type)
	}
	c.emitStep(&st, ir.Can, set)
	left := c.declare(token{}, set.Type)
	c.emit(&ir.Instr{Verb: ir.Assign, Var: left, Target: set})
	next := &ir.Instr{Verb: ir.Next, Var: c.declare(name, set.Type), Extra: c.variable(left)}
	if set.Op == ir.Var {
		c.choices[next.Var] = c.choices[set.Slot]
	}
	if c.accept(", in any order") {
		next.Options |= ir.AnyOrder
	}
	top := len(c.ability.Code)
	c.emit(next)
	c.block()
	c.emit(&ir.Instr{Verb: ir.Jump, Jump: top})
	c.land(next)
}

func (c *compiler) again(start token) {
	if c.loop == 0 {
		c.failf(start, `"again" belongs inside "repeat:"`)
	}
	if c.accept("as") {
		player := c.typed(c.sum, ir.Players)
		c.chooseOpponent(nil, player)
		c.emit(&ir.Instr{Verb: ir.Become, Target: player})
	}
	c.emit(&ir.Instr{Verb: ir.Jump, Jump: c.loop - 1})
	c.endOfLine()
}

// pay compiles costs joined by "and". None is paid unless all can be.
func (c *compiler) pay() opening {
	check := c.exit(&ir.Instr{Verb: ir.JumpUnless})
	var spent *ir.Expr
	for more := true; more; more = c.accept("and") {
		if !c.sees("spot") {
			first := len(c.ability.Code)
			check.Target = both(check.Target, afterSpending(c.simple(ir.CanFully), spent))
			for _, in := range c.ability.Code[first:] {
				if in.Options&ir.Narrow != 0 {
					in.Options |= ir.InCost
				}
				if in.Verb == ir.Spend {
					spent = in.Amount
				}
			}
			c.exit(&ir.Instr{Verb: ir.JumpIfFailed})
			continue
		}
		spotted := c.filtered()
		check.Target = both(check.Target, spotted)
		if c.nesting == c.certain+1 && !mentions(spotted, ir.Var) {
			c.ability.Spots = append(c.ability.Spots, spotted)
		}
	}
	if check.Target == nil {
		check.Target = number(1)
	}
	c.endOfLine()
	return opening{guard: check.Target, isCost: true}
}

// afterSpending has a cost's guard allow for what an earlier cost spends.
func afterSpending(guard, spent *ir.Expr) *ir.Expr {
	switch {
	case guard == nil:
	case guard.Op == ir.And:
		afterSpending(guard.A, spent)
		afterSpending(guard.B, spent)
	default:
		guard.A = spent
	}
	return guard
}
