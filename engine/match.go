package engine

import (
	"cmp"
	_ "embed" // for the keywords' script
	"errors"
	"fmt"
	"slices"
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

	hasSecretBacks bool
	lendsCards     bool // some ability may play a card that its player does not own

	index
	register

	opening State // the table before anything is shuffled
}

type (
	defID     uint8
	abilityID uint16
)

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
	m.catalogCards()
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
		m.file(c, m.opening.def(c))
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
	return nil
}

// trackBack keeps a reverse side's history while it is face down.
func (m *Match) trackBack(front *definition, back defID) {
	for id := range m.defs[back].abilitiesOf(ir.Tracker) {
		front.trackers.add(id, m.abilities[id].Ability)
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
