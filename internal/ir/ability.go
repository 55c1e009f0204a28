package ir

// AbilityKind says when an ability is used.
type AbilityKind uint8

// The kinds of ability.
const (
	OnPlay      AbilityKind = iota // the effect of an event
	OnSpecial                      // a special side of the card's die
	OnClaim                        // a battlefield's claim
	Action                         // used as an action
	PowerAction                    // used as an action, once a round
	Would                          // a replacement, ahead of other interrupts
	Before                         // an interrupt
	After                          // a trigger that waits in the queue
	Tracker                        // remembers events for the card's other abilities
	Whenever                       // resolves at once whenever its condition holds
	Ongoing                        // a modifier that holds while its source does
)

// AbilityKinds is a set of kinds of ability.
type AbilityKinds uint16

// Set is the set that holds only k.
func (k AbilityKind) Set() AbilityKinds { return 1 << k }

// Has reports whether k is in the set.
func (set AbilityKinds) Has(k AbilityKind) bool { return set>>k&1 != 0 }

// Zone is an area that a card can be in.
type Zone uint8

// The zones. A card that only lends its die to an effect is Nowhere.
const (
	InPlay Zone = iota
	Hand
	Deck
	DiscardPile
	SetAside
	Queue
	Stacked // facedown under another card
	Nowhere
	ZoneCount

	// Anywhere is for abilities that work wherever their card is.
	Anywhere = ZoneCount
)

var zoneNames = [ZoneCount]string{"play", "hand", "deck", "discard", "aside", "queue", "stacked", "nowhere"}

func (z Zone) String() string { return zoneNames[z] }

// Span is a stretch of the game, for which an effect lasts or a tracker remembers.
type Span uint8

// The spans.
const (
	ThisAction Span = iota
	ThisTurn
	ThisPhase
	ThisRound
	ThisGame
	WhileInPlay // until its card leaves play

	// These are read only once the turn is over.
	LastTurn      // each opponent's, in this round
	YourLastTurn  // in this round
	PreviousTurn  // whoever's it was, in this round
	TheirLastTurn // each opponent's, in whatever round
)

// Ability is one paragraph of a card, or of a lasting effect.
type Ability struct {
	Kind    AbilityKind
	Index   int  // its place in Script.Abilities
	Lasting bool // it belongs to a lasting effect, not to the card
	Zone    Zone // where the card must be

	On      Happenings // what a trigger or a tracker reacts to
	Subject *Expr      // what that must happen to, or what a modifier affects
	If      *Expr      // a further condition
	Users   *Expr      // who may use an action or a reading of a die, if not only the controller
	Once    bool       // a delayed effect, which ends when it triggers; or a reading of a die that leads to no other
	Gathers bool       // it triggers once for simultaneous events
	Span    Span       // how long a tracker remembers
	ByActor bool       // a tracker keeps each actor's doings apart
	ByCause bool       // it takes the instigator for the actor

	Rule   Rule  // what a modifier changes
	Amount *Expr // by how much, or to what
	From   *Expr // the symbols that ShowInstead replaces, or the value that CanResolveAs gives
	Floor  int   // how low a decrease may go

	Code                       []*Instr
	Vars                       []Type
	Those, JustRolled, Carried uint8   // the variables, counting from 1, that a trigger fills
	Guard                      *Expr   // whether its opening cost can be paid
	Spots                      []*Expr // what it must spot, whatever is chosen
	Discount                   *Expr   // how far it can lower the cost of a card being played
}

// Rule is something that an ongoing ability changes.
type Rule uint8

// The rules. Those before Cost are characteristics, which the engine keeps
// worked out. It asks about the others when they matter.
const (
	LoseAbilities Rule = iota
	BorrowAbilities
	GainTraits
	BecomeColor
	LoseTraits
	Health
	UpgradeLimit
	DowngradeLimit
	ShieldLimit
	Elite
	ShowInstead
	CanBeActivated
	CanBeDamaged
	CanBeAssigned

	Cost
	DieCost
	Value
	RollOff
	ClaimCost
	HandSize
	Income
	Tagged
	CanIgnoreRestrictions
	CanBeAttacked
	CanHost
	CanExceedLimit
	CanResolveAs
	CanResolveUnmodified
	CanBeSpottedAs
	UnblockableDice
	CanSplitShields
	CanFocusOnly
	CanChooseBattlefield
	CanPlay     // some set-aside cards, as if from the hand
	CanResolve  // other players' dice, as if from their own pool
	CanDiscount // the dice that it modifies
	CannotBePlayed
	CannotBeActivated
	CannotBeDiscounted
	CannotBeRemoved
	CannotBeRolled
	CannotBeRerolled
	CannotBeTurned
	CannotBeResolved
	CannotBeModified
	CannotModify
	CanModify // as a modifier without its cost
	CannotBeAttacked
	CannotBeDiscarded
	CannotBeReadied
	CannotBeShielded
	CannotBeHealed
	CannotBeReplaced
	CannotWinRollOff
	CannotBeAssignedFirst
	CannotTake
	MustPlay
	MustActivate
	MustBeAssignedFirst
)

// RuleSet is a set of rules.
type RuleSet uint64

// Characteristics are the rules that the engine keeps worked out.
const Characteristics RuleSet = 1<<Cost - 1

// Has reports whether r is in the set.
func (set RuleSet) Has(r Rule) bool { return set>>(r%64)&1 != 0 }

// ActionKind is one of the six actions.
type ActionKind uint8

// The actions.
const (
	PlayAction ActionKind = iota
	ActivateAction
	ResolveAction
	RerollAction
	CardAction
	ClaimAction
	ExtraAction // any of them, beyond the one of a turn
)
