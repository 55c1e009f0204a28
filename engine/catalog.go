package engine

import (
	"math/bits"

	"holotable/internal/ir"
)

// A register is the abilities of the decks' cards, sorted before play.
type register struct {
	catalogs     [sectionCount]catalog
	printed      [256]inventory // what each card brings into force with it
	outside      inventory      // what works outside play
	listed       CardSet        // the cards that bring any
	onePower     CardSet        // the cards whose only action is a power action
	freePowers   CardSet        // those of them that ask for nothing
	exhausters   CardSet        // the cards whose only action asks only to exhaust them
	plainActions slots          // the actions of those two
	trackedOn    [256]Card      // the copy whose trackers serve each card
	dieRules     ir.RuleSet     // those whose subjects are dice
}

// A catalog numbers the listings of one section that the decks' cards have in
// print. Those in force are then a set of bits, and so are those that wait for
// something or could concern some card.
type catalog struct {
	byTopic  [65]slots // the last is for no topic
	byTraits slots     // those that could concern any card whose traits have changed
	byCard   [256]slots
	listings [maxSlots]listing
	reach    [maxSlots]CardSet // byCard, the other way round
	count    uint8
}

// slots is a set of one catalog's listings.
type slots uint64

const maxSlots = 64

func (set slots) first() int { return bits.TrailingZeros64(uint64(set)) % maxSlots }

// An inventory is some of every catalog's listings, and what they wait for.
type inventory struct {
	slots [sectionCount]slots
	interests
}

func (v *inventory) include(more *inventory) {
	v.slots[actionSection] |= more.slots[actionSection]
	v.slots[beforeSection] |= more.slots[beforeSection]
	v.slots[afterSection] |= more.slots[afterSection]
	v.slots[trackerSection] |= more.slots[trackerSection]
	v.slots[wheneverSection] |= more.slots[wheneverSection]
	v.slots[modifierSection] |= more.slots[modifierSection]
	v.await(&more.interests)
}

var anyCard = CardSet{^uint64(0), ^uint64(0), ^uint64(0)}

// catalogCards catalogs the abilities of each card for which there is room.
func (m *Match) catalogCards() {
	s := &m.opening
	for c := range m.trackedOn {
		m.trackedOn[c] = Card(c)
	}
	for c := Card(1); c < Card(s.cardCount); c++ {
		if d := s.def(c); m.hasRoomFor(&d.inPlay) {
			m.catalogCard(c, d)
			m.indexActions(c, d)
		} else {
			s.uncatalogued.add(c)
		}
	}
	s.refresh()
}

func (m *Match) hasRoomFor(r *roster) bool {
	var counts [sectionCount]int
	for _, l := range r.listings {
		if counts[l.section]++; int(m.catalogs[l.section].count)+counts[l.section] > maxSlots {
			return false
		}
	}
	return true
}

func (m *Match) catalogCard(c Card, d *definition) {
	m.printed[c].interests = d.inPlay.interests
	m.outside.await(&d.outside.interests)
	if m.opening.def(c-1) == d && !m.opening.uncatalogued.Has(c-1) && d.tracksAsCopiesDo() {
		m.trackedOn[c] = m.trackedOn[c-1]
	}
	for _, l := range d.inPlay.listings {
		if l.card = c; l.kind == ir.Tracker && m.trackedOn[c] != c {
			continue
		}
		a := &m.abilities[l.id]
		slot := m.catalogs[l.section].add(l, m.reach(a.Subject, c), a.Subject.Any(asksTraits))
		m.printed[c].slots[l.section] |= slot
		if m.listed.add(c); d.outside.has(l.id) {
			m.outside.slots[l.section] |= slot
		}
	}
}

func (k *catalog) add(l listing, reach CardSet, byTraits bool) slots {
	slot := slots(1) << k.count
	k.listings[k.count], k.reach[k.count] = l, reach
	k.count++
	for topic := range (value{a: l.topics}).All {
		k.byTopic[topic] |= slot
	}
	for c := range reach.Union(only(0)).All {
		k.byCard[c] |= slot
	}
	if byTraits && reach != anyCard {
		k.byTraits |= slot
	}
	return slot
}

func asksTraits(e *ir.Expr) bool {
	return e.Op == ir.WithTraits || e.Op == ir.Get && e.Property >= ir.PlayerCharacters && e.Property <= ir.PlayerUpgrades
}

// reach is the cards that a subject could take in, or whose dice it could, as
// long as their traits are the printed ones.
func (m *Match) reach(subject *ir.Expr, self Card) CardSet {
	if subject == nil || subject.Type == ir.Players {
		return anyCard
	}
	switch subject.Op {
	case ir.Self:
		return self.Set()
	case ir.WithTraits:
		if subject.B.Op == ir.Const {
			return m.reach(subject.A, self).Common(m.printedWith(subject.B.Traits))
		}
		fallthrough
	case ir.Showing, ir.Having, ir.Titled, ir.TitleHas, ir.Where, ir.Sieve, ir.Minus:
		return m.reach(subject.A, self)
	case ir.Union:
		return m.reach(subject.A, self).Union(m.reach(subject.B, self))
	case ir.Get:
		switch subject.Property {
		case ir.CardDice, ir.CardPool:
			if subject.A.Type == ir.Cards {
				return m.reach(subject.A, self)
			}
		case ir.PlayerCharacters:
			return m.printedWith(ir.Traits{Flags: ir.Character.Flag()})
		case ir.PlayerSupports:
			return m.printedWith(ir.Traits{Flags: ir.Support.Flag()})
		}
	}
	return anyCard
}

// reachOf is the cards that the abilities of one section with some topics could concern.
func (s *State) reachOf(part section, topics uint64) (cards CardSet) {
	found, k := s.waitingFor(part, topics, 0), &s.match.catalogs[part]
	if found.others != 0 {
		return anyCard
	}
	if found.printed&k.byTraits != 0 {
		cards = s.unusual
	}
	for ; found.printed != 0; found.printed &= found.printed - 1 {
		cards = cards.Union(k.reach[found.printed.first()])
	}
	return cards
}
