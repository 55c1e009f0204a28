package script

import (
	"maps"
	"slices"
	"strings"

	"holotable/internal/ir"
)

// A form is one way to write a verb. In its pattern, N is the amount, TOKEN a
// kind of token, KINDS those of ability, and CARDS, DICE and PLAYERS the target; with
// a "2" they are the other party.
type form struct {
	pattern string
	verb    ir.Verb
	flags   ir.Options
	options []phrase[option]
}

// An option follows a verb, and may take an argument.
type option struct {
	flag     ir.Options
	argument string
}

var playOptions = []phrase[option]{
	{"on", option{ir.Against, "CARDS2"}},
	{"for free", option{flag: ir.Free}},
	{"costing", option{argument: "N less"}},
	{"ignoring restrictions", option{flag: ir.IgnoreRestrictions}},
	{"at once if", option{ir.AtOnce, "TEST"}},
	{"at once", option{flag: ir.AtOnce}},
	{"ending aside", option{flag: ir.EndsAside}},
	{"spotting for", option{argument: "PLAYERS3"}},
}

var resolveOptions = []phrase[option]{
	{"increased by", option{argument: "N"}},
	{"with value", option{ir.SetValue, "N"}},
	{"as", option{argument: "SYMBOL3"}},
	{"for free", option{flag: ir.Free}},
	{"without its resource cost", option{flag: ir.NoResourceCost}},
	{"unblockable", option{flag: ir.IsUnblockable}},
	{"unmodified", option{flag: ir.Unmodified}},
	{"keeping it", option{flag: ir.Keeping}},
	{"rerolling it", option{flag: ir.Rerolling}},
	{"against two", option{flag: ir.Twice}},
	{"at", option{argument: "PLAYERS2"}},
	{"against", option{ir.Against, "CARDS2"}},
	{"costing 1 less", option{flag: ir.Cheaper}},
	{"once more", option{flag: ir.Again}},
	{"with different symbols", option{flag: ir.Distinct}},
	{"sharing a symbol", option{flag: ir.Sharing}},
}

var rollOptions = []phrase[option]{{"for", option{argument: "PLAYERS2"}}}

var lendOptions = append([]phrase[option]{{"for one use", option{flag: ir.ForOneUse}}}, rollOptions...)

var forms = []form{
	{pattern: "deal N indirect to PLAYERS", verb: ir.DealIndirect},
	{pattern: "deal N unblockable indirect to PLAYERS", verb: ir.DealIndirect, flags: ir.IsUnblockable},
	{pattern: "deal N unblockable to CARDS", verb: ir.Deal, flags: ir.IsUnblockable},
	{pattern: "deal N to CARDS", verb: ir.Deal, options: []phrase[option]{{"as", option{argument: "SYMBOL3"}}}},
	{pattern: "split N unblockable damage among CARDS", verb: ir.Split, flags: ir.IsUnblockable},
	{pattern: "split N TOKEN among CARDS", verb: ir.Split, options: []phrase[option]{{"as moved", option{flag: ir.AsMoved}}}},
	{pattern: "heal N from CARDS", verb: ir.Heal},
	{pattern: "give N shield|shields to CARDS", verb: ir.GiveShields},
	{pattern: "place N TOKEN on CARDS", verb: ir.PlaceTokens},
	{pattern: "remove all TOKEN from CARDS", verb: ir.RemoveTokens, flags: ir.Everything},
	{pattern: "remove N TOKEN from CARDS", verb: ir.RemoveTokens},
	{pattern: "move N TOKEN from CARDS to CARDS2", verb: ir.MoveTokens},

	{pattern: "gain N resource|resources", verb: ir.Gain},
	{pattern: "spend N resource|resources", verb: ir.Spend},
	{pattern: "lose all resources", verb: ir.Lose, flags: ir.Everything},
	{pattern: "lose the game", verb: ir.LoseGame},
	{pattern: "lose N resource|resources", verb: ir.Lose},
	{pattern: "give N resource|resources to PLAYERS", verb: ir.Give},
	{pattern: "take control of CARDS", verb: ir.TakeControl},
	{pattern: "take N resource|resources from PLAYERS", verb: ir.Take},
	{pattern: "bid up to N", verb: ir.Bid},
	{pattern: "reveal the bids", verb: ir.RevealBids},
	{pattern: "gain N action|actions", verb: ir.GainActions, options: []phrase[option]{{"even after claiming", option{flag: ir.EvenIfClaimed}}}},

	{pattern: "draw N", verb: ir.Draw},
	{pattern: "discard CARDS", verb: ir.DiscardCards},
	{pattern: "set aside CARDS", verb: ir.SetCardsAside},
	{pattern: "put CARDS aside facedown", verb: ir.PutUnder},
	{pattern: "return CARDS to hand", verb: ir.ReturnToHand},
	{pattern: "put CARDS into the discard pile", verb: ir.DiscardCards, flags: ir.Quietly},
	{pattern: "put CARDS on top", verb: ir.PutOnTop},
	{pattern: "put CARDS on the bottom", verb: ir.PutOnBottom},
	{pattern: "put CARDS under CARDS2", verb: ir.PutUnder},
	{pattern: "put CARDS into play", verb: ir.PutIntoPlay, options: []phrase[option]{
		{"on", option{argument: "CARDS2"}}, {"exhausted", option{flag: ir.EntersExhausted}},
		{"at its elite points", option{flag: ir.AsElite}},
	}},
	{pattern: "shuffle the deck", verb: ir.Shuffle},
	{pattern: "shuffle CARDS into the deck", verb: ir.ShuffleIn},
	{pattern: "look at CARDS", verb: ir.Look},
	{pattern: "reveal CARDS", verb: ir.Reveal},
	{pattern: "conceal CARDS", verb: ir.Look, flags: ir.Concealing},
	{pattern: "detect CARDS", verb: ir.DetectCards},
	{pattern: "play CARDS", verb: ir.Play, options: playOptions},

	{pattern: "exhaust CARDS", verb: ir.Exhaust},
	{pattern: "ready CARDS", verb: ir.Ready},
	{pattern: "activate CARDS", verb: ir.Activate},
	{pattern: "defeat CARDS", verb: ir.Defeat},
	{pattern: "flip CARDS", verb: ir.Flip},
	{pattern: "promote CARDS", verb: ir.MakeElite},
	{pattern: "add a die to CARDS", verb: ir.MakeElite, flags: ir.BeyondElite},
	{pattern: "change CARDS to a support", verb: ir.MakeSupport},
	{pattern: "attach CARDS to CARDS2", verb: ir.Attach, options: []phrase[option]{
		{"as a mod", option{flag: ir.AsMod}}, {"as an upgrade", option{flag: ir.AsMod | ir.NotMod}},
	}},
	{pattern: "switch the battlefield with CARDS", verb: ir.SwitchBattlefield},
	{pattern: "pilot CARDS", verb: ir.Pilot},

	{pattern: "remove DICE", verb: ir.RemoveDice},
	{pattern: "reroll DICE", verb: ir.RerollDice},
	{pattern: "roll a die of card CODE", verb: ir.Lend, options: lendOptions},
	{pattern: "roll a die of CARDS", verb: ir.Lend, options: lendOptions},
	{pattern: "roll the fallen dice of CARDS", verb: ir.Lend, flags: ir.Everything, options: lendOptions},
	{pattern: "roll DICE", verb: ir.Roll, options: rollOptions},
	{pattern: "return DICE to the pool", verb: ir.Roll, flags: ir.AsShown, options: []phrase[option]{
		{"turned to", option{argument: "SIDE3"}}, {"once more", option{flag: ir.Again}},
	}},
	{pattern: "turn DICE", verb: ir.Turn, options: []phrase[option]{{"to", option{argument: "SIDE3"}}}},
	{pattern: "resolve a side of CARDS", verb: ir.ResolveSide},
	{pattern: "resolve another side of DICE", verb: ir.ResolveSide, flags: ir.OtherSide},
	{pattern: "resolve each other side of DICE", verb: ir.ResolveSide, flags: ir.OtherSide | ir.Everything},
	{pattern: "resolve DICE", verb: ir.Resolve, options: resolveOptions},
	{pattern: "keep DICE", verb: ir.Keep},
	{pattern: "hold DICE on CARDS2", verb: ir.Hold},
	{pattern: "hand DICE to CARDS2", verb: ir.Hold, flags: ir.ForGood},
	{pattern: "inherit the dice of CARDS", verb: ir.Inherit, flags: ir.Everything},
	{pattern: "inherit a die of CARDS", verb: ir.Inherit},

	{pattern: "use the KINDS of CARDS", verb: ir.UseAbility, options: []phrase[option]{{"for free", option{flag: ir.Free}}}},
	{pattern: "trigger the activation ability of CARDS", verb: ir.Retrigger},
	{pattern: "trigger the defeat ability of CARDS", verb: ir.Retrigger, flags: ir.OfDefeat},

	{pattern: "cancel", verb: ir.Cancel},
	{pattern: "increase by N", verb: ir.Increase},
	{pattern: "decrease by N", verb: ir.Decrease},
	{pattern: "discount by N", verb: ir.Decrease, flags: ir.Cheaper},
	{pattern: "block N", verb: ir.Block, options: []phrase[option]{{"as shields", option{flag: ir.AsShields}}}},
	{pattern: "redirect to CARDS", verb: ir.Redirect},

	{pattern: "claim the battlefield", verb: ir.ClaimBattlefield},
	{pattern: "end the action phase", verb: ir.EndActionPhase},
	{pattern: "win the game", verb: ir.Win},
}

func (f form) word() string { return strings.Fields(f.pattern)[0] }

func verbWords() (words []string) {
	for _, f := range forms {
		words = append(words, f.word())
	}
	return words
}

func optionWords() (words []string) {
	for _, f := range forms {
		for _, o := range f.options {
			words = append(words, strings.Fields(o.words)[0])
		}
	}
	return words
}

func (c *compiler) seesVerb() bool {
	t := c.peek()
	return t.kind == wordToken && c.ahead(1).kind != endToken && !c.ahead(1).is(".|+|-") && slices.Contains(verbWords(), t.text)
}

// verb parses a verb in the first of its forms that fits. If none does, the
// fault is that of the form that came furthest.
func (c *compiler) verb() *step {
	start := c.at
	var fault error
	furthest := -1
	for _, f := range forms {
		if c.at = start; !c.sees(f.word()) {
			continue
		}
		saved, nesting, vars := *c.scope, c.nesting, len(c.ability.Vars)
		those, rolled, carried := c.ability.Those, c.ability.JustRolled, c.ability.Carried
		saved.choices = maps.Clone(c.choices)
		st, err := c.try(f)
		if err == nil {
			return st
		}
		if c.at >= furthest {
			fault, furthest = err, c.at
		}
		*c.scope, c.nesting, c.ability.Vars = saved, nesting, c.ability.Vars[:vars]
		c.ability.Those, c.ability.JustRolled, c.ability.Carried = those, rolled, carried
	}
	if fault != nil {
		panic(fault)
	}
	c.unknown(c.peek(), "a verb", slices.Concat(verbWords(), statementWords))
	return nil
}

func (c *compiler) try(f form) (st *step, err error) {
	defer catch(&err)
	start := c.peek()
	st = &step{verb: &ir.Instr{Verb: f.verb, Options: f.flags}}
	c.arguments(st, f.pattern)
	for o, ok := match(&c.cursor, f.options); ok; o, ok = match(&c.cursor, f.options) {
		st.verb.Options |= o.flag
		c.arguments(st, o.argument)
	}
	switch v := f.verb; {
	case v >= ir.Cancel && v <= ir.Redirect && c.ability.Kind != ir.Before && c.ability.Kind != ir.Would:
		c.failf(start, `%s changes what is about to happen, so it belongs in a "before" ability`, start)
	case v == ir.Split && st.verb.Token > ir.ShieldToken:
		c.failf(start, "only damage and shields can be split")
	}
	return st, nil
}

var slotTypes = map[string]ir.Type{"CARDS": ir.Cards, "DICE": ir.Dice, "PLAYERS": ir.Players}

func (c *compiler) arguments(st *step, pattern string) {
	in := st.verb
	for _, word := range strings.Fields(pattern) {
		start := c.peek()
		switch word {
		case "N":
			in.Amount = c.amount(st)
		case "TOKEN":
			in.Token = mustMatch(&c.cursor, tokens, "a kind of token")
		case "KINDS":
			for more := true; more; more = c.accept("or") {
				in.Kinds |= mustMatch(&c.cursor, abilityKinds[1:], "a kind of ability").Set()
			}
			if in.Kinds == ir.OnSpecial.Set() {
				in.Verb = ir.UseSpecial
			}
		case "CODE":
			in.Code = c.namedCard()
		case "CARDS", "DICE", "PLAYERS":
			c.target(st, slotTypes[word])
		case "CARDS2", "PLAYERS2":
			in.Other = c.check(start, c.operand(st, token{}), slotTypes[strings.TrimSuffix(word, "2")])
			c.narrowLast(st, in.Other, ir.ForOther)
		case "PLAYERS3":
			in.Extra = c.typed(c.sum, ir.Players)
		case "SYMBOL3":
			in.Extra = c.typed(c.dotted, ir.Symbols)
		case "TEST":
			in.Test = c.test(ir.Cards)
		case "SIDE3":
			in.Extra = c.test(ir.Dice)
		default:
			c.expect(word)
		}
	}
}

func (c *compiler) amount(st *step) *ir.Expr {
	if c.sees("number") {
		return c.operand(st, token{})
	}
	if st.verb.Verb == ir.Resolve {
		return c.about(ir.Dice, func() *ir.Expr { return c.typed(c.sum, ir.Number) })
	}
	return c.typed(c.sum, ir.Number)
}

func (c *compiler) target(st *step, want ir.Type) {
	in, start := st.verb, c.peek()
	if in.Verb != ir.Resolve {
		in.Target = c.check(start, c.operand(st, token{}), want)
		if c.narrowLast(st, in.Target, 0) {
			in.Options |= ir.Selected
		}
		return
	}
	// Dice are resolved one at a time, so each is chosen when its turn comes.
	if in.Target = c.quantity(in); in.Target == nil {
		in.Target = c.comparison()
	}
	if c.check(start, in.Target, want); in.Quantity > ir.Chosen {
		c.failf(start, "dice to resolve are chosen, not taken at random or from the top")
	}
}

// narrowLast ties the selection that an operand came from, if any, to the step's verb.
func (c *compiler) narrowLast(st *step, operand *ir.Expr, role ir.Options) bool {
	if len(st.choices) == 0 || operand.Op != ir.Var {
		return false
	}
	last := st.choices[len(st.choices)-1]
	if last.Var != operand.Slot {
		return false
	}
	last.Purpose = st.verb
	last.Options |= ir.Narrow | role
	return true
}
