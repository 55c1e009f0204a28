package script

import (
	"maps"
	"slices"

	"holotable/internal/ir"
	"holotable/internal/suggest"
)

// Part is one ability or restriction of a card, which a test can erase.
type Part struct {
	Line int
	Text string
}

// Compile compiles the card's abilities.
func (s *Source) Compile() (*ir.Card, error) { return s.CompileWithout(-1) }

// CompileWithout compiles the card with the part at one index of Parts erased.
func (s *Source) CompileWithout(part int) (*ir.Card, error) {
	c, err := s.compile(part)
	return c.card, err
}

// Parts lists the card's abilities and restrictions.
func (s *Source) Parts() ([]Part, error) {
	c, err := s.compile(-1)
	return c.parts, err
}

func (s *Source) compile(erase int) (c *compiler, err error) {
	defer catch(&err)
	c = &compiler{card: &ir.Card{Facts: s.Facts}, erase: erase, trackers: map[string]*ir.Expr{}, scope: &scope{}}
	for _, line := range s.clauses {
		c.clause(line)
	}
	if erase < 0 && (!s.Draft || s.HasAbilities()) {
		c.checkDie(s.Head)
	}
	return c, nil
}

// A compiler reads one card's abilities, and writes their code as it goes.
type compiler struct {
	cursor
	*scope
	card     *ir.Card
	trackers map[string]*ir.Expr
	parts    []Part
	erase    int
	nesting  int
	certain  int // how many of the outermost blocks run whatever is chosen
}

// A scope is the ability being compiled.
type scope struct {
	ability *ir.Ability
	vars    map[string]uint8
	choices map[uint8]*ir.Instr // the selection that fills each variable
	outer   *scope              // the ability that creates this lasting one
	effect  *ir.Instr           // the instruction with which it does so

	that, it, outerIt ir.Type
	actor             *ir.Expr
	picking           *ir.Instr    // the selection being read
	exits             *[]*ir.Instr // the jumps to the end of the innermost block
	previous          []*ir.Instr  // the last statement's
	loop              int          // where "again" goes, plus one
}

// keep counts a part, and reports whether it is to be compiled.
func (c *compiler) keep(text string) bool {
	if len(c.parts) == maxParts {
		c.failf(c.peek(), "a card can have at most %d abilities", maxParts)
	}
	c.parts = append(c.parts, Part{c.line.Number, text})
	return len(c.parts)-1 != c.erase
}

var abilityKinds = []phrase[ir.AbilityKind]{
	{"play", ir.OnPlay}, {"special", ir.OnSpecial}, {"claim", ir.OnClaim},
	{"action", ir.Action}, {"power action", ir.PowerAction},
}

func clauseWords() []string {
	return append(ir.Traits{Flags: ir.Keywords}.Words(), "play", "special", "claim", "action", "power", "before",
		"after", "from", "ongoing", "track", "needs", "only", "modify", "limit", "x", "modifies", "enters", "whenever", "building")
}

func (c *compiler) clause(line *Line) {
	c.cursor, c.scope = cursorOn(line), &scope{}
	script := &c.card.Script
	switch keyword, _ := ir.TraitNamed(c.peek().text); {
	case keyword.Flags&ir.Keywords != 0:
		c.keywords()
	case c.accept("ongoing"):
		c.ongoing(ir.InPlay)
		return
	case c.accept("from anywhere ongoing"):
		c.ongoing(ir.Anywhere)
		return
	case c.accept("track"):
		c.tracker()
	case !c.keep(line.Text):
		return
	case c.accept("needs"):
		script.Needs = both(script.Needs, c.condition())
	case c.accept("only"):
		script.Only = both(script.Only, c.test(ir.Cards))
	case c.accept("modify"):
		script.Modify = c.test(ir.Cards)
	case c.accept("limit"):
		script.LimitTo, script.Limit = c.integer(), c.typed(c.primary, ir.TraitWords).Traits
	case c.accept("x"):
		script.X = c.typed(c.condition, ir.Number)
	case c.accept("enters exhausted"):
		script.EntersExhausted = true
	case c.accept("enters with"):
		n := c.integer()
		script.EntersWith[mustMatch(&c.cursor, tokens, "a kind of token")] = int8(n)
	case c.accept("whenever"):
		a := c.open(ir.Whenever, nil)
		a.If = c.condition()
		c.block()
		return
	case c.accept("modifies"):
		script.Modifies = c.typed(c.condition, ir.Dice)
	default:
		c.paragraph()
		return
	}
	c.endOfLine()
}

func (c *compiler) ongoing(zone ir.Zone) {
	c.eachInBlock(func() {
		if c.keep(c.line.Text) {
			a := c.open(ir.Ongoing, nil)
			a.Zone = zone
			c.modifier(a)
		}
	})
}

func (c *compiler) keywords() {
	script := &c.card.Script
	for c.peek().kind != endToken {
		t := c.next()
		keyword, _ := ir.TraitNamed(t.text)
		if keyword.Flags&ir.Keywords == 0 {
			c.unknown(t, "a keyword", ir.Traits{Flags: ir.Keywords}.Words())
		}
		amount := map[ir.Flags]*int8{ir.Guardian: &script.Guardian, ir.Detect: &script.Detect, ir.Renew: &script.Renew}[keyword.Flags]
		if amount != nil && (keyword.Flags == ir.Renew || c.peek().kind == numberToken) {
			*amount = int8(c.integer())
		}
		if c.keep(t.text) {
			script.Keywords |= keyword.Flags
		}
		c.accept(",")
	}
}

// open starts an ability. One of a lasting effect names the scope that creates it.
func (c *compiler) open(kind ir.AbilityKind, within *scope) *ir.Ability {
	if len(c.card.Abilities) == 2*maxParts {
		c.failf(c.peek(), "the card has too many lasting effects")
	}
	a := &ir.Ability{Kind: kind, Index: len(c.card.Abilities), Lasting: within != nil}
	c.card.Abilities = append(c.card.Abilities, a)
	c.scope = &scope{ability: a, vars: map[string]uint8{}, choices: map[uint8]*ir.Instr{}, outer: within}
	if within != nil {
		c.effect = within.ability.Code[len(within.ability.Code)-1]
		c.effect.Abilities = append(c.effect.Abilities, a.Index)
	}
	return a
}

// paragraph compiles an ability that has a body.
func (c *compiler) paragraph() {
	zone := ir.InPlay
	if c.accept("from") {
		zone = mustMatch(&c.cursor, zones, "an area")
	}
	if c.sees("before|after") {
		a := c.open(ir.After, nil)
		a.Zone = zone
		c.trigger(a)
		return
	}
	start := c.peek()
	kind, ok := match(&c.cursor, abilityKinds)
	if !ok {
		c.unknown(start, "a fact or the start of an ability", slices.Concat(clauseWords(), factWords, ir.TraitNames()))
	}
	if kind == ir.OnPlay && c.card.Type != ir.Event {
		c.failf(start, `only an event has "play:"; for this card write "after self is played:"`)
	}
	a := c.open(kind, nil)
	a.Zone = zone
	if kind == ir.Action || kind == ir.PowerAction {
		if c.accept("by") {
			a.Users = c.typed(c.sum, ir.Players)
		}
		if c.accept("if") {
			a.If = c.condition()
		}
	}
	if opening := c.block(); opening.isCost {
		a.Guard = opening.guard
	}
}

// checkDie finds sides that the script gives no meaning.
func (c *compiler) checkDie(head *Line) {
	if c.card.Die == nil {
		return
	}
	for _, face := range c.card.Die {
		if face.Marks&ir.ValueX != 0 && c.card.X == nil {
			panic(head.Errorf(0, `the die has the side %s; say what X is with a line like "x count you.hand"`, face))
		}
	}
}

// declare makes a variable, or finds the one of that name. A temporary has no name.
func (c *compiler) declare(name token, t ir.Type) uint8 {
	if slot, ok := c.vars[name.text]; ok {
		if had := c.ability.Vars[slot]; had != t {
			c.failf(name, "%s already holds %s; give %s another name", name, had, t)
		}
		return slot
	}
	if slices.Contains(reservedWords(), name.text) {
		c.failf(name, "%s is a word of the language; choose another name", name)
	}
	if len(c.ability.Vars) == maxVars {
		c.failf(c.peek(), "an ability can have at most %d variables and choices", maxVars)
	}
	slot := uint8(len(c.ability.Vars))
	c.ability.Vars = append(c.ability.Vars, t)
	if name.text != "" {
		c.vars[name.text] = slot
	}
	return slot
}

func (c *compiler) variable(slot uint8) *ir.Expr {
	return &ir.Expr{Op: ir.Var, Type: c.ability.Vars[slot], Slot: slot}
}

func (c *compiler) typeOf(name string) ir.Type {
	for _, s := range []*scope{c.scope, c.outer} {
		if s != nil {
			if slot, ok := s.vars[name]; ok {
				return s.ability.Vars[slot]
			}
		}
	}
	return ir.Nothing
}

// lookUp finds a variable or a tracker. A lasting effect that mentions a
// variable of its creator remembers that value.
func (c *compiler) lookUp(name token) *ir.Expr {
	if slot, ok := c.vars[name.text]; ok {
		return c.variable(slot)
	}
	if t := c.typeOf(name.text); t != ir.Nothing {
		slot := c.outer.vars[name.text]
		i := slices.Index(c.effect.Captures, slot)
		if i < 0 {
			if i = len(c.effect.Captures); i == ir.MaxCaptures {
				c.failf(name, "a lasting effect can remember at most %d variables", ir.MaxCaptures)
			}
			c.effect.Captures = append(c.effect.Captures, slot)
		}
		return &ir.Expr{Op: ir.Captured, Type: t, Slot: uint8(i)}
	}
	return c.trackers[name.text]
}

func (c *compiler) varNames() []string {
	names := slices.Concat(slices.Sorted(maps.Keys(c.vars)), slices.Sorted(maps.Keys(c.trackers)))
	if c.outer != nil {
		names = append(names, slices.Sorted(maps.Keys(c.outer.vars))...)
	}
	return names
}

func (c *compiler) endOfLine() {
	if t := c.peek(); t.kind != endToken {
		c.failf(t, "expected the end of the line, not %s%s", t, suggest.Hint(t.text, slices.Concat(reservedWords(), optionWords())))
	}
	if len(c.line.Block) > 0 {
		panic(c.line.Block[0].Errorf(0, `this is indented under line %d, which does not end with ":"`, c.line.Number))
	}
}

// blockLines reads a colon, and gives the lines under it; none if the block is
// the rest of this line.
func (c *compiler) blockLines() []*Line {
	if t := c.peek(); !c.accept(":") {
		c.failf(t, `expected ":", not %s%s`, t, suggest.Hint(t.text, reservedWords()))
	}
	if c.peek().kind != endToken {
		return nil
	}
	if len(c.line.Block) == 0 {
		c.failf(c.peek(), `nothing follows the ":"; indent the next line under this one`)
	}
	return c.line.Block
}

// eachInBlock reads a colon, and calls read at the start of each line of the block.
func (c *compiler) eachInBlock(read func()) {
	lines := c.blockLines()
	if lines == nil {
		read()
	}
	for _, line := range lines {
		c.cursor = cursorOn(line)
		read()
	}
}
