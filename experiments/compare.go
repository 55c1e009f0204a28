package experiments

import (
	"fmt"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
)

var variantKeys = slices.Concat([]string{"name", "deck", "remove", "add", "plan", "agent"}, ruleKeys)

func planCompare(p *planner) {
	base, ok := p.readBase()
	listed := p.required("variants")
	variants := listed.list()
	if len(variants) >= maxRows {
		listed.fault("there are %d variants, and the limit is %d", len(variants), maxRows-1)
		return
	}
	for i, v := range variants {
		m := mapping{v, map[string]value{"deck": v}}
		if v.isMapping() {
			m = v.mapping(variantKeys...)
		}
		if ok {
			p.addVariant(m, base, i+1)
		}
	}
	p.tryTable()
}

func (p *planner) addVariant(m mapping, row Contender, number int) {
	base := row.Deck
	row.Name, row.Rules = fmt.Sprintf("variant %d", number), p.readRules(m, row.Rules)
	if other := m.get("deck"); other.given() {
		deck := p.read(other, 1)
		if deck == nil {
			return
		}
		row.Name, row.Deck = deck.Name, deck.Inheriting(p.lib, base)
	}
	if name := m.get("name"); name.given() {
		row.Name = name.text()
	}
	if agent := m.get("agent"); agent.given() {
		var err error
		row.Agent, err = agent.agent(agent.text())
		agent.check(err)
	}
	deck, ok := p.vary(m, row.Deck)
	if !ok {
		return
	}
	if row.Deck = deck; deck != base || len(row.Patches) > len(p.rules.Patches) {
		named := *deck
		named.Name, row.Deck = row.Name, &named
		p.admit(m.value, row.Deck, row.Rules, 1)
	}
	p.warnOfIdlePatches(row)
	row.Tactics = p.readTactics(m.get("plan"), row.Deck)
	p.addRow(m.value, row)
}

// vary takes out and puts in the cards that a variant lists.
func (p *planner) vary(m mapping, deck *decks.Deck) (*decks.Deck, bool) {
	lines := func(v value) (texts []string) {
		for _, item := range v.list() {
			if text := item.text(); text != "" {
				texts = append(texts, text)
			}
		}
		return texts
	}
	remove, add := lines(m.get("remove")), lines(m.get("add"))
	if len(remove)+len(add) == 0 {
		return deck, true
	}
	if _, err := p.reader(1).Vary(deck, remove, nil); !m.get("remove").check(err) {
		return nil, false
	}
	varied, err := p.reader(1).Vary(deck, remove, add)
	return varied, m.get("add").check(err)
}

// warnOfIdlePatches tells of a row's own patches of cards that its games don't
// list, since a wrong code would otherwise pass for a change that doesn't matter.
func (p *planner) warnOfIdlePatches(row Contender) {
	for _, text := range row.Patches[len(p.rules.Patches):] {
		patch, err := p.lib.ParsePatch(text)
		has := func(deck *decks.Deck) bool {
			return slices.ContainsFunc(deck.Cards, func(c decks.Card) bool { return p.lib.Original(c.Code) == patch.Code })
		}
		inField := slices.ContainsFunc(p.Field, func(o Opponent) bool { return has(o.Deck) })
		if err == nil && (patch.Seat == 2 || !has(row.Deck)) && (patch.Seat == 1 || !inField) {
			p.warn("%s (%s) is patched, but no deck that the patch applies to lists it.", p.title(patch.Code), patch.Code)
		}
	}
}

func (p *planner) readTactics(v value, deck *decks.Deck) Tactics {
	m := v.mapping("attack_first", "keep", "never_play", "take_shields", "never_reroll", "never_claim")
	var own, enemies []*cards.Facts
	for _, c := range deck.Cards {
		if f, ok := p.lib.Facts(c.Code); ok && f.Type.InDeck() {
			own = append(own, f)
		}
	}
	for _, opponent := range p.Field {
		for _, c := range opponent.Deck.Cards {
			if f, ok := p.lib.Facts(c.Code); ok && f.Type == ir.Character {
				enemies = append(enemies, f)
			}
		}
	}
	return Tactics{
		AttackFirst: p.titles(m.get("attack_first"), enemies, "the field's characters"),
		Keep:        p.titles(m.get("keep"), own, "the deck's cards"),
		NeverPlay:   p.titles(m.get("never_play"), own, "the deck's cards"),
		TakeShields: m.get("take_shields").flag(),
		NeverReroll: m.get("never_reroll").flag(),
		NeverClaim:  m.get("never_claim").flag(),
	}
}

// titles finds the cards that a list names among some cards, in every printing.
func (p *planner) titles(v value, among []*cards.Facts, where string) (titles []string) {
	for _, item := range v.list() {
		name := item.text()
		if name == "" {
			continue
		}
		meant, err := p.lib.Find(name)
		if !item.check(err) {
			continue
		}
		found := false
		for _, f := range among {
			if slices.ContainsFunc(meant, func(m *cards.Facts) bool { return p.lib.Original(m.Code) == p.lib.Original(f.Code) }) {
				if found = true; !slices.Contains(titles, f.Title) {
					titles = append(titles, f.Title)
				}
			}
		}
		if !found && len(among) > 0 {
			item.fault("%s: %q is not one of %s", strings.ReplaceAll(v.key, "_", " "), name, where)
		}
	}
	return titles
}
