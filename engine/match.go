package engine

import (
	"cmp"
	_ "embed" // for the keywords' script
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"holotable/internal/ir"
	"holotable/internal/script"
)

// Match is decks and settings compiled for play. It never changes, so any
// number of games and goroutines can share it.
type Match struct {
	settings Settings
	switches
	seats       int
	defs        []definition // the part of definitions in use
	definitions [maxDefs]definition
	abilities   []ability
	keywords    []keywordScript
	keys        [256]uint64       // each card's luck, for the cards that decks bring
	entries     [MaxSeats][]Card  // the card of each entry of each deck
	lists       [MaxSeats]CardSet // each team and draw deck
	teams       [MaxSeats]ir.Flags
	allies      [MaxSeats]SeatSet

	// beyond is the cards that cost more than some resources: all of them, and
	// those that replacing an upgrade could not make cheaper.
	beyond         [9][2]CardSet
	plain          CardSet // the events and supports that nothing but their cost restricts
	hasSecretBacks bool
	lendsCards     bool // some ability may play a card that its player does not own

	opening State // the table before anything is shuffled
}

type (
	defID     uint8
	abilityID uint16
)

// A definition is a card as one seat plays it, with what the rules ask of it
// most often worked out.
type definition struct {
	*ir.Card
	characteristics
	cost       int8
	seat       Seat
	hostColors ir.Flags // for an upgrade whose only restriction, if any, is its host's colour
	title      ir.TitleKey
	lower      string // the title in lower case
	first      abilityID
	// Its abilities that wait for something: those written out, those and its
	// keywords, and those that work outside play.
	written, inPlay, outside roster
	backs                    []defID
}

// An ability is a compiled ability and where it comes from.
type ability struct {
	*ir.Ability
	def          defID
	exhausts     bool // its cost starts with exhausting its card
	onlyExhausts bool
	verbs        ir.VerbSet
	volatile     bool     // it is a characteristic that depends on more than which cards are in play
	effects      []roster // for each instruction that starts a lasting effect
}

type keywordScript struct {
	keyword ir.Flags
	def     defID
}

//go:embed keywords.holo
var keywordText string

var keywordCards = sync.OnceValues(func() (map[string]*ir.Card, error) {
	return script.ParseKeywords("keywords.holo", keywordText)
})

// NewMatch compiles a match of two to four decks. Three or four play a
// free-for-all, unless the settings ask for Alliances.
func NewMatch(settings Settings, decks ...Deck) (*Match, error) {
	if err := settings.Check(); err != nil {
		return nil, err
	}
	if len(decks) < 2 || len(decks) > MaxSeats {
		return nil, fmt.Errorf("a match takes 2 to %d decks, not %d", MaxSeats, len(decks))
	}
	if settings.Alliances && len(decks) != MaxSeats {
		return nil, fmt.Errorf("an Alliances match takes %d decks, not %d", MaxSeats, len(decks))
	}
	m := &Match{settings: settings, switches: settings.Edition.switches(), seats: len(decks)}
	m.defs = m.definitions[:0]
	for p := range Seat(MaxSeats) {
		if m.allies[p] = p.Set(); settings.Alliances {
			m.allies[p] |= (p ^ 1).Set()
		}
	}
	m.opening.open(m)
	if err := m.addKeywords(); err != nil {
		return nil, err
	}
	for p, deck := range decks {
		if err := m.addDeck(Seat(p), deck); err != nil {
			return nil, fmt.Errorf("deck %d: %w", p+1, err)
		}
	}
	return m, nil
}

// Seats is the number of players.
func (m *Match) Seats() int { return m.seats }

// Settings are the rules that the match is played by.
func (m *Match) Settings() Settings { return m.settings }

// CardOf is the card that stands for one entry of a seat's deck in every game.
func (m *Match) CardOf(p Seat, entry int) Card { return m.entries[p][entry] }

func (m *Match) addKeywords() error {
	scripts, err := keywordCards()
	if err != nil {
		return err
	}
	for _, word := range (ir.Traits{Flags: ir.Keywords}).Words() {
		card := scripts[word]
		if early := scripts[word+" early"]; early != nil && m.earlyKeywords {
			card = early
		}
		if card != nil {
			keyword, _ := ir.TraitNamed(word)
			m.keywords = append(m.keywords, keywordScript{keyword.Flags, m.define(MaxSeats, card)})
		}
	}
	return nil
}

func (m *Match) addDeck(p Seat, deck Deck) error {
	if int(m.opening.cardCount)+len(deck.Entries) > maxCards || len(m.defs)+len(deck.Entries)+len(deck.Reserve) > maxDefs {
		return fmt.Errorf("a match can hold %d cards in all", maxCards-1)
	}
	order := make([]int, len(deck.Entries))
	for i := range order {
		order[i] = i
	}
	// Cards are numbered by their keys, so that a variant of a deck numbers its
	// cards the same way. The team comes first, in the order given.
	slices.SortStableFunc(order, func(i, j int) int { return cmp.Compare(deck.Entries[i].rank(), deck.Entries[j].rank()) })
	m.entries[p] = make([]Card, len(order))
	firstDef := len(m.defs)
	for _, i := range order {
		e := deck.Entries[i]
		c := m.opening.newCard(m.define(p, e.Card), p)
		m.entries[p][i], m.keys[c] = c, mix(mix(uint64(e.Key))+uint64(p))
		m.opening.cards[c].grade = uint8(max(e.Grade, 1))
		if err := m.lay(c, e); err != nil {
			return err
		}
	}
	for _, card := range deck.Reserve {
		m.define(p, card)
	}
	if m.opening.own(p).Common(m.opening.characters).IsEmpty() {
		return errors.New("it has no character")
	}
	return m.link(p, firstDef)
}

func (e Entry) rank() ChanceKey {
	if e.Card.Type.InDeck() {
		return e.Key
	}
	return 0
}

// lay puts a card where it starts (part 5, Setup, steps 1 and 2).
func (m *Match) lay(c Card, e Entry) error {
	s := &m.opening
	p := s.cards[c].owner
	if !e.Aside && e.Card.Type != ir.Battlefield {
		m.lists[p].add(c)
	}
	switch {
	case e.Aside || e.Card.Type == ir.Battlefield:
		s.place(c, ir.SetAside)
	case e.Card.Type.InDeck():
		if s.seats[p].deckLen == maxDeck {
			return fmt.Errorf("a draw deck can hold %d cards", maxDeck)
		}
		s.place(c, ir.Deck)
		if card := e.Card; (card.Type == ir.Event || card.Type == ir.Support) && card.Needs == nil && !card.CostX && card.Traits.Flags&ir.Unique == 0 && card.Cost < len(m.beyond) {
			m.plain.add(c)
		}
		for resources := range min(e.Card.Cost, len(m.beyond)-1) {
			if m.beyond[resources][0].add(c); e.Card.Type != ir.Upgrade {
				m.beyond[resources][1].add(c)
			}
		}
	default:
		s.enter(c, p, 0)
		if e.Card.Type == ir.Character {
			m.teams[p] |= e.Card.Traits.Flags & (ir.Hero | ir.Villain)
		}
	}
	return nil
}

// link finds the reverse sides of a seat's cards, and checks that the cards
// they name are at hand.
func (m *Match) link(p Seat, firstDef int) error {
	for i := firstDef; i < len(m.defs); i++ {
		d := &m.defs[i]
		for n, code := range slices.Concat(d.Flips, d.Names) {
			id, ok := m.find(p, code)
			if !ok {
				return fmt.Errorf("%s needs the card %s in the deck's reserve", d.Title, code)
			}
			if n < len(d.Flips) {
				d.backs = append(d.backs, id)
				m.hasSecretBacks = m.hasSecretBacks || n > 0
				m.trackBack(d, id)
			}
		}
	}
	m.opening.refresh()
	return nil
}

// trackBack keeps a reverse side's history while it is face down.
func (m *Match) trackBack(front *definition, back defID) {
	for id := range m.defs[back].abilitiesOf(ir.Tracker) {
		front.written.add(id, m.abilities[id].Ability)
		front.inPlay.add(id, m.abilities[id].Ability)
	}
}

func (m *Match) find(p Seat, code ir.Code) (defID, bool) {
	for i := range m.defs {
		if d := &m.defs[i]; d.seat == p && d.Code == code {
			return defID(i), true
		}
	}
	return 0, false
}

func (m *Match) define(p Seat, card *ir.Card) defID {
	if i := slices.IndexFunc(m.defs, func(d definition) bool { return d.seat == p && d.Card == card }); i >= 0 {
		return defID(i)
	}
	id := defID(len(m.defs))
	d := definition{
		Card: card, seat: p, cost: small(card.Cost), first: abilityID(len(m.abilities)),
		title: ir.KeyOfTitle(card.Title), lower: strings.ToLower(card.Title),
		characteristics: characteristics{
			traits: card.Traits.With(ir.Traits{Flags: card.Keywords}), health: small(card.Health),
			upgradeLimit: attachmentLimit, downgradeLimit: attachmentLimit, shieldLimit: shieldLimit, guardian: max(card.Guardian, 1), detect: max(card.Detect, 1),
		},
	}
	switch only := card.Only; {
	case card.Type != ir.Upgrade || card.Needs != nil || card.Modify != nil || card.CostX:
	case only == nil:
		d.hostColors = ir.Colors
	case only.Op == ir.WithTraits && only.A.Op == ir.It:
		d.hostColors = only.B.Traits.Flags & ir.Colors
	}
	for _, a := range card.Abilities {
		m.abilities = append(m.abilities, newAbility(a, &d, id))
		m.lendsCards = m.lendsCards || mayPlayOthersCards(a)
	}
	m.addRosters(&d)
	m.defs = append(m.defs, d)
	return id
}

func (m *Match) addRosters(d *definition) {
	for i, a := range d.Abilities {
		if id := d.first + abilityID(i); a.Kind >= ir.Action && !a.Lasting {
			d.written.add(id, a)
			if d.inPlay.add(id, a); a.Zone != ir.InPlay {
				d.outside.add(id, a)
			}
		}
	}
	for _, k := range m.keywords {
		for _, l := range m.defs[k.def].written.listings {
			if d.Keywords&k.keyword != 0 {
				d.inPlay.add(l.id, m.abilities[l.id].Ability)
			}
		}
	}
}

func (d *definition) roams() bool { return len(d.outside.listings) > 0 }

func newAbility(a *ir.Ability, d *definition, def defID) ability {
	first := a.Guard
	for first != nil && first.Op == ir.And {
		first = first.A
	}
	exhausts := first != nil && first.Op == ir.CanFully && first.Instr.Verb == ir.Exhaust && first.Instr.Target.Op == ir.Self
	var verbs ir.VerbSet
	var effects []roster
	for pc, in := range a.Code {
		if verbs |= in.Verb.Set(); in.Verb == ir.Last {
			effects = append(effects, make([]roster, pc+1-len(effects))...)
		}
		for _, index := range in.Abilities {
			effects[pc].add(d.first+abilityID(index), d.Abilities[index])
		}
	}
	return ability{Ability: a, verbs: verbs, def: def, exhausts: exhausts, onlyExhausts: exhausts && first == a.Guard, volatile: isVolatile(a), effects: effects}
}

func mayPlayOthersCards(a *ir.Ability) bool {
	othersZone := func(e *ir.Expr) bool {
		return e.Op == ir.Get && e.Property >= ir.PlayerHand && e.Property <= ir.PlayerAside && e.A.Op != ir.You || e.Op == ir.Get && e.Property == ir.CardStacked
	}
	return slices.ContainsFunc(a.Code, func(in *ir.Instr) bool { return in.Verb == ir.Play }) &&
		slices.ContainsFunc(a.Code, func(in *ir.Instr) bool { return in.Target.Any(othersZone) })
}

// abilitiesOf lists a definition's printed abilities of one kind.
func (d *definition) abilitiesOf(kind ir.AbilityKind) func(yield func(abilityID) bool) {
	return func(yield func(abilityID) bool) {
		for i, a := range d.Abilities {
			if a.Kind == kind && !a.Lasting && !yield(d.first+abilityID(i)) {
				return
			}
		}
	}
}

func (d *definition) firstAbility(kind ir.AbilityKind) (abilityID, bool) {
	for id := range d.abilitiesOf(kind) {
		return id, true
	}
	return 0, false
}
