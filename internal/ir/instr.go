package ir

// Instr is one step of an ability.
type Instr struct {
	Verb    Verb
	Token   Token
	Options Options
	Kinds   AbilityKinds
	Var     uint8 // where the result goes
	Jump    int   // where to go on

	Actor  *Expr // who chooses and acts, if not "you"
	Target *Expr // what it acts on, or chooses from
	Other  *Expr // the destination, or the second party
	Amount *Expr
	Test   *Expr // the cards that Play plays at once, as "it", if not all
	Extra  *Expr // a further argument, which the verb's comment explains

	Quantity Quantity // how many Select and Resolve take
	Least    *Expr    // the fewest that they may take
	Most     *Expr    // the most
	Purpose  *Instr   // the verb that a selection is for

	Code      Code    // the card that Create and Lend use
	Branches  []int   // where each option of Either starts
	Span      Span    // how long Last lasts
	Abilities []int   // what it does for that time
	Captures  []uint8 // the variables that it remembers
}

// MaxCaptures is how many variables a lasting effect can remember.
const MaxCaptures = 3

// Quantity says how a selection is made.
type Quantity uint8

// The quantities.
const (
	All    Quantity = iota
	Chosen          // between Least and Most, by the actor
	Random
	Top
	Bottom
)

// Token is something that is counted on a card.
type Token uint8

// The tokens.
const (
	DamageToken Token = iota
	ShieldToken
	ResourceToken
	CharmToken
	TokenCount
)

// Options adjust a verb.
type Options uint32

// The options.
const (
	Selected   Options = 1 << iota // Target was selected in the same statement
	Narrow                         // offer only what Purpose can act on
	ForOther                       // the selection is Purpose's Other
	Revisit                        // the candidates depend on the picks so far
	Opening                        // the first selection of its statement
	Everything                     // all the tokens, dice or modifiers there are
	IsUnblockable
	Free
	NoResourceCost
	Unmodified
	Keeping
	Rerolling // in place of leaving the pool
	SetValue
	Twice
	OtherSide
	IgnoreRestrictions
	AtOnce
	EndsAside
	EntersExhausted
	AsMod // the card becomes a mod upgrade
	EvenIfClaimed
	AnyOrder
	Against    // Other is the targets of a die, or the hosts allowed
	Sharing    // all the dice are resolved as one symbol
	Distinct   // each die is resolved as another symbol than the others
	Cheaper    // a die costs 1 less
	Again      // a die may have been resolved in this action already
	AsShown    // a die goes into the pool without being rolled
	InDiscount // a "may" that decides on a discount
	InCost     // the selection is for a cost, which is paid in full or not at all
)

// Options of one verb each, which borrow the bits of others that it has no use for.
const (
	Quietly     = Unmodified // DiscardCards moves them without discarding
	Concealing  = Unmodified // Look makes cards no longer detected
	NotMod      = Unmodified // with AsMod, it becomes a plain upgrade
	AsMoved     = Unmodified // Split hands out shields that were moved
	AsShields   = Unmodified // Block
	AsElite     = Twice      // PutIntoPlay
	BeyondElite = Everything // MakeElite adds a die even to an elite card
	ForGood     = Everything // Hold makes the dice match the card
	ForOneUse   = EndsAside  // Lend
	Reaching    = Again      // Select offers the dice of other pools that the player may resolve
	OfDefeat    = OtherSide  // Retrigger takes the host's defeat, not an activation
)

// Verb is what an instruction does.
type Verb uint8

// The verbs that steer an ability.
const (
	Jump            Verb = iota
	JumpUnless           // Target is the condition
	JumpIfFailed         // "then"
	JumpIfSucceeded      // "otherwise"
	Assign               // Var = Target
	Bind                 // Var = what the last verb affected
	Next                 // take one member of variable Extra into Var, or jump
	May                  // Target is whether it is possible
	Either               // Var holds the options taken so far
	Select
	PickNumber
	PickTitle
	PickOpponent
	Create
	Become // Target is "you" from here on
	Together
	Apart
	Last
	Expire

	// The verbs that change the game.
	Deal // Extra is the kind of damage
	DealIndirect
	Split
	Heal
	GiveShields
	PlaceTokens
	RemoveTokens
	MoveTokens

	Gain
	Spend
	Lose
	Give
	Take
	Bid
	RevealBids
	GainActions

	Draw
	DiscardCards
	SetCardsAside
	ReturnToHand
	PutOnTop
	PutOnBottom
	PutUnder
	ShuffleIn
	Shuffle
	Look
	Reveal
	DetectCards
	Play // Extra is the players whose cards it may spot
	PutIntoPlay

	Exhaust
	Ready
	Activate
	Defeat
	Flip
	MakeElite
	MakeSupport
	Attach
	TakeControl
	SwitchBattlefield
	Pilot

	RemoveDice
	RerollDice
	Roll
	Lend        // roll a set-aside die of Target, or of Code
	Turn        // Extra tests the die, as "it", on each side
	Resolve     // Extra is the symbol to resolve it as
	ResolveSide // of a die, or of a card's die
	Keep
	Hold
	Inherit

	UseSpecial
	UseAbility // of one of Kinds
	Retrigger

	Cancel
	Increase
	Decrease
	Block
	Redirect

	EndActionPhase
	Win
	LoseGame
	ClaimBattlefield
)

// Changes reports whether the verb acts on the game, as opposed to steering.
func (v Verb) Changes() bool { return v >= Deal }

// VerbSet is a set of the verbs that change the game.
type VerbSet uint64

// Set is the set that holds only v, or nothing if v only steers.
func (v Verb) Set() VerbSet { return 1 << (v - Deal) }
