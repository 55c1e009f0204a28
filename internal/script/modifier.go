package script

import "holotable/internal/ir"

// A change is what a modifier's verb phrase means.
type change struct {
	rule     ir.Rule
	subject  ir.Type
	argument ir.Type
}

var changes = []phrase[change]{
	{"gains|gain the abilities of", change{ir.BorrowAbilities, ir.Cards, ir.Cards}},
	{"gains|gain the tag", change{ir.Tagged, ir.Cards, ir.Name}},
	{"gains|gain", change{ir.GainTraits, ir.Cards, ir.TraitWords}},
	{"loses|lose abilities", change{ir.LoseAbilities, ir.Cards, ir.Nothing}},
	{"loses|lose", change{ir.LoseTraits, ir.Cards, ir.TraitWords}},
	{"is|are elite", change{ir.Elite, ir.Cards, ir.Nothing}},
	{"is|are unblockable", change{ir.UnblockableDice, ir.Dice, ir.Nothing}},
	{"becomes|become", change{ir.BecomeColor, ir.Cards, ir.TraitWords}},
	{"shows|show", change{ir.ShowInstead, ir.Dice, ir.Symbols}},
	{"gets|get", change{}},
	{"can be activated", change{ir.CanBeActivated, ir.Cards, ir.Nothing}},
	{"can be damaged", change{ir.CanBeDamaged, ir.Cards, ir.Nothing}},
	{"can be assigned indirect damage", change{ir.CanBeAssigned, ir.Cards, ir.Nothing}},
	{"can be spotted as", change{ir.CanBeSpottedAs, ir.Cards, ir.TraitWords}},
	{"can be attacked", change{ir.CanBeAttacked, ir.Cards, ir.Nothing}},
	{"can ignore restrictions", change{ir.CanIgnoreRestrictions, ir.Cards, ir.Nothing}},
	{"can host", change{ir.CanHost, ir.Cards, ir.Nothing}},
	{"can exceed the upgrade limit", change{ir.CanExceedLimit, ir.Cards, ir.Nothing}},
	{"can resolve as", change{ir.CanResolveAs, ir.Dice, ir.Symbols}},
	{"can resolve unmodified", change{ir.CanResolveUnmodified, ir.Dice, ir.Nothing}},
	{"can discount", change{ir.CanDiscount, ir.Dice, ir.Dice}},
	{"can resolve", change{ir.CanResolve, ir.Players, ir.Dice}},
	{"can play", change{ir.CanPlay, ir.Players, ir.Cards}},
	{"can focus only", change{ir.CanFocusOnly, ir.Dice, ir.Dice}},
	{"can split shields", change{ir.CanSplitShields, ir.Dice, ir.Nothing}},
	{"can choose a battlefield", change{ir.CanChooseBattlefield, ir.Players, ir.Nothing}},
	{"cannot be played", change{ir.CannotBePlayed, ir.Cards, ir.Nothing}},
	{"cannot be activated", change{ir.CannotBeActivated, ir.Cards, ir.Nothing}},
	{"cannot be discounted", change{ir.CannotBeDiscounted, ir.Cards, ir.Nothing}},
	{"cannot be removed", change{ir.CannotBeRemoved, ir.Dice, ir.Nothing}},
	{"cannot be assigned indirect damage first", change{ir.CannotBeAssignedFirst, ir.Cards, ir.Nothing}},
	{"cannot be rolled", change{ir.CannotBeRolled, ir.Dice, ir.Nothing}},
	{"cannot be rerolled", change{ir.CannotBeRerolled, ir.Dice, ir.Nothing}},
	{"cannot be turned", change{ir.CannotBeTurned, ir.Dice, ir.Nothing}},
	{"cannot be resolved", change{ir.CannotBeResolved, ir.Dice, ir.Nothing}},
	{"cannot be modified", change{ir.CannotBeModified, ir.Dice, ir.Nothing}},
	{"cannot be attacked", change{ir.CannotBeAttacked, ir.Cards, ir.Nothing}},
	{"cannot be discarded", change{ir.CannotBeDiscarded, ir.Cards, ir.Nothing}},
	{"cannot be replaced", change{ir.CannotBeReplaced, ir.Cards, ir.Nothing}},
	{"cannot modify", change{ir.CannotModify, ir.Dice, ir.Nothing}},
	{"can modify for free", change{ir.CanModify, ir.Dice, ir.Nothing}},
	{"cannot be readied", change{ir.CannotBeReadied, ir.Cards, ir.Nothing}},
	{"cannot be shielded", change{ir.CannotBeShielded, ir.Cards, ir.Nothing}},
	{"cannot be healed", change{ir.CannotBeHealed, ir.Cards, ir.Nothing}},
	{"cannot win the roll-off", change{ir.CannotWinRollOff, ir.Players, ir.Nothing}},
	{"must be assigned indirect damage first", change{ir.MustBeAssignedFirst, ir.Cards, ir.Nothing}},
	{"must activate", change{ir.MustActivate, ir.Players, ir.Cards}},
	{"cannot take", change{ir.CannotTake, ir.Players, ir.Actions}},
	{"must play", change{ir.MustPlay, ir.Players, ir.Cards}},
}

var figures = []phrase[change]{
	{"health", change{rule: ir.Health, subject: ir.Cards}},
	{"upgrade-limit", change{rule: ir.UpgradeLimit, subject: ir.Cards}},
	{"shield-limit", change{rule: ir.ShieldLimit, subject: ir.Cards}},
	{"downgrade-limit", change{rule: ir.DowngradeLimit, subject: ir.Cards}},
	{"value", change{rule: ir.Value, subject: ir.Dice}},
	{"claim-cost", change{rule: ir.ClaimCost, subject: ir.Players}},
	{"roll-off", change{rule: ir.RollOff, subject: ir.Players}},
	{"cost", change{rule: ir.Cost, subject: ir.Cards}},
	{"die-cost", change{rule: ir.DieCost, subject: ir.Dice}},
	{"hand-size", change{rule: ir.HandSize, subject: ir.Players}},
	{"income", change{rule: ir.Income, subject: ir.Players}},
}

// modifier compiles "SUBJECT CHANGE [if CONDITION]".
func (c *compiler) modifier(a *ir.Ability) {
	a.Kind = ir.Ongoing
	start := c.peek()
	c.that = ir.Cards
	a.Subject = c.sum()
	c.it = a.Subject.Type
	ch := mustMatch(&c.cursor, changes, "a filter or a change")
	switch {
	case ch.subject == ir.Nothing:
		ch = c.figure(a)
	case ch.argument != ir.Nothing:
		a.Amount = c.typed(c.sum, ch.argument)
		for ch.argument == ir.TraitWords && c.accept(",") {
			a.Amount = op(ir.Union, ir.TraitWords, a.Amount, c.typed(c.dotted, ir.TraitWords))
		}
	}
	if a.Rule = ch.rule; a.Rule == ir.ShowInstead {
		c.expect("instead of")
		a.From = c.typed(c.dotted, ir.Symbols)
	}
	if a.Rule == ir.CanResolveAs && c.accept("with value") {
		a.From = c.typed(c.sum, ir.Number)
	}
	if a.Rule == ir.CanResolveAs && c.accept("by anyone") {
		a.Users = &ir.Expr{Op: ir.Everyone, Type: ir.Players}
	}
	a.Once = a.Rule == ir.CanResolveAs && c.accept("and no further")
	c.check(start, a.Subject, ch.subject)
	if ir.Characteristics.Has(a.Rule) && (mentions(a.Subject, ir.ThatCard) || mentions(a.Subject, ir.ThatDie)) {
		c.failf(start, `this change needs a set such as "cards" or "you.characters"`)
	}
	if c.accept("if") {
		a.If = c.condition()
	}
	c.endOfLine()
}

// figure compiles "+N FIGURE [down to N]".
func (c *compiler) figure(a *ir.Ability) change {
	sign := c.next()
	if !sign.is("+|-") {
		c.failf(sign, `expected an amount with its sign, such as +1 or -1, not %s`, sign)
	}
	if a.Amount = c.typed(c.dotted, ir.Number); sign.is("-") {
		a.Amount = op(ir.Subtract, ir.Number, number(0), a.Amount)
	}
	ch := mustMatch(&c.cursor, figures, "a figure")
	if c.accept("down to") {
		a.Floor = c.integer()
	}
	return ch
}
