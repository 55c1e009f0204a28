package ir

// Happening is a kind of occurrence that abilities can react to.
type Happening uint8

// What happens to cards.
const (
	Activated Happening = iota
	Played
	PaidFor    // its cost is final, and about to be paid
	CarriedOut // the effects of an event are about to resolve
	Entered
	Left
	LeftHand
	WasSetAside
	Defeated
	Dealt   // damage, before anything blocks it
	Damaged // damage that is taken
	Shielded
	Unshielded
	Drained // resources are removed or moved from it
	Healed
	Exhausted
	Readied
	Discarded
	Drawn
	Revealed
	Moved
	Flipped
	BeganPiloting
	Claimed
	ChangedControl
	Used

	// What happens to dice.
	Rolled
	Resolved
	Removed
	Turned

	// What players do.
	GainedResources
	LostResources
	SpentResources
	Acted
	Declined
	BeganTurn
	EndedTurn
	StartingHand
	WonRollOff
	Eliminated

	// Points in the game.
	Setup
	RollOffBegins
	RoundBegins
	ActionPhaseEnds
	UpkeepBegins
	RoundEnds
)

// Subject is the type of what the happening happens to; for a point in the
// game it is Nothing.
func (h Happening) Subject() Type {
	switch {
	case h < Rolled:
		return Cards
	case h < GainedResources:
		return Dice
	case h < Setup:
		return Players
	}
	return Nothing
}

// Happenings is a set of happenings.
type Happenings uint64

// Set is the set that holds only h.
func (h Happening) Set() Happenings { return 1 << (h % 64) }

// Has reports whether h is in the set.
func (set Happenings) Has(h Happening) bool { return set>>(h%64)&1 != 0 }

// Interruptible are the happenings that "before" abilities can react to.
const Interruptible Happenings = 1<<Activated | 1<<Played | 1<<PaidFor | 1<<CarriedOut | 1<<Left | 1<<Defeated |
	1<<Dealt | 1<<Damaged | 1<<Shielded | 1<<Healed | 1<<Exhausted | 1<<Readied | 1<<Discarded |
	1<<Revealed | 1<<Resolved | 1<<Removed | 1<<Turned | 1<<Acted | 1<<StartingHand | 1<<Setup | 1<<RollOffBegins | 1<<RoundEnds

// Circumstances are the yes-or-no details of an occurrence.
type Circumstances uint32

// The circumstances.
const (
	ByEffect Circumstances = 1 << iota // a card's effect did it, not a rule or a die
	ByDie
	ByDamage // a defeat through damage
	ByDefeat // a discard because the host was defeated
	ToReroll // a discard that pays for the reroll action
	ByKeyword
	ByUniqueness
	ByPowerAction
	ByTaking           // resources change hands
	ByActivation       // a card is exhausted by being activated
	ByPermission       // a die is resolved as another symbol because an ongoing ability allows it
	ByNarrowPermission // and no permission that others may build on allows it
	Unblockable
	Rerolled
	WasDetected
	ByChoice // its holder picked the card
	WasExtra // an action beyond the one of a turn
	WasLast  // the card was the last in its hand
	Cancelled
)
