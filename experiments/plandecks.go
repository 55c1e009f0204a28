package experiments

import (
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
)

const maxWeight = 1e6

// reader reads decks with the patches of one seat, counting from 1.
func (p *planner) reader(seat int) *decks.Reader {
	if p.readers[seat-1] == nil {
		p.readers[seat-1] = decks.NewReader(p.library(p.rules, seat), p.format)
		if p.sources.Stdin != nil {
			p.readers[seat-1].Stdin = p.sources.Stdin
		}
	}
	return p.readers[seat-1]
}

func (p *planner) library(rules Rules, seat int) *cards.Library {
	lib, err := rules.library(p.lib, seat)
	if !p.check(err) {
		return p.lib
	}
	return lib
}

// deckArgument is a built-in deck's name, "-", or a path.
func deckArgument(v value) string {
	if name := v.text(); name == "-" || indexFold(decks.Builtins(), name) >= 0 {
		return name
	}
	return v.path()
}

// read reads one deck, and is nil after a fault.
func (p *planner) read(v value, seat int) *decks.Deck {
	if v.text() == "" {
		return nil
	}
	deck, err := p.reader(seat).Load(deckArgument(v))
	if !v.check(err) {
		return nil
	}
	return deck
}

// deck reads one deck and checks it.
func (p *planner) deck(v value, seat int) *decks.Deck {
	deck := p.read(v, seat)
	if deck != nil {
		p.admit(v, deck, p.rules, seat)
	}
	return deck
}

// decks is deck for what may also be a folder, or "standard".
func (p *planner) decks(v value, seat int) (all []*decks.Deck) {
	if v.text() == "" || len(*p.faults) >= maxConfigFaults {
		return nil
	}
	var err error
	if strings.EqualFold(v.text(), "standard") {
		all, err = readStandardField(p.reader(seat))
		p.warn(standardNote)
	} else {
		all, err = p.reader(seat).LoadAll(deckArgument(v))
	}
	v.check(err)
	for _, deck := range all {
		p.admit(v, deck, p.rules, seat)
	}
	return all
}

// admit checks that a deck is legal and playable, and moves what was assumed
// of it into the plan's warnings.
func (p *planner) admit(at value, deck *decks.Deck, rules Rules, seat int) {
	lib := p.library(rules, seat)
	if problems := p.problems(at, deck, lib); problems != "" {
		at.fault("%s %s; to play it anyway, set the format to none", deck.Name, problems)
	}
	for _, text := range deck.Assumed {
		p.warn("%s: %s", deck.Name, text)
	}
	deck.Assumed = nil
	if _, err := deck.Compile(lib, decks.CompileOptions{AllowMissing: p.Cards.AllowMissing}); !at.check(err) {
		return
	}
	if missing, err := deck.Missing(lib); at.check(err) && len(missing) > 0 {
		var titles []string
		for _, f := range missing {
			titles = append(titles, f.Title)
		}
		p.warn("%s: these cards have no script, and play with their dice and no abilities: %s.", deck.Name, strings.Join(titles, ", "))
	}
	if aside, err := deck.DefaultAside(lib); at.check(err) && len(aside) > 0 {
		var titles []string
		for _, c := range aside {
			titles = append(titles, p.title(c.Code))
		}
		p.warn("%s sets aside by default: %s.", deck.Name, strings.Join(slices.Compact(titles), ", "))
	}
}

// problems says why a deck is not legal, or is empty.
func (p *planner) problems(at value, deck *decks.Deck, lib *cards.Library) string {
	verdict, err := deck.Check(lib, p.format)
	if !at.check(err) || verdict.Legal() {
		return ""
	}
	return "is not legal in " + verdict.Format.Name + ": " + strings.Join(verdict.Problems, "; ")
}

func (p *planner) title(code cards.Code) string {
	if f, ok := p.lib.Facts(code); ok {
		return f.Title
	}
	return string(code)
}

// readField reads the opponents. Each deck of a folder gets the entry's weight.
func (p *planner) readField() {
	p.seat(2)
	names := map[string]bool{}
	for _, entry := range p.required("field").list() {
		weight := 1.0
		if entry.isMapping() {
			m := entry.mapping("deck", "weight")
			entry, weight = m.required("deck"), m.get("weight").positive(maxWeight, 1)
		}
		for _, deck := range p.decks(entry, 2) {
			if len(p.Field) == maxRows {
				p.get("field").fault("a field can have at most %d decks", maxRows)
				return
			}
			p.Field = append(p.Field, Opponent{claimName(names, deck.Name), weight, Player{Deck: deck, Agent: p.agents[1]}})
		}
	}
}

// tryTable makes sure that every row can meet the field.
func (p *planner) tryTable() {
	field := p.get("field")
	if n := len(p.Rows) * len(p.Field); n > maxMatchups {
		field.fault("%d rows against %d opponents make %d matchups, and the limit is %d", len(p.Rows), len(p.Field), n, maxMatchups)
	}
	if p.failed() {
		return
	}
	for _, row := range p.Rows {
		p.tryMatchup(field, p.matchup(0, row.Rules, row.Player, p.Field[0].Player))
	}
	for _, opponent := range p.Field[1:] {
		p.tryMatchup(field, p.matchup(0, p.rules, p.Rows[0].Player, opponent.Player))
	}
}

// readBase reads the field, and makes the unchanged deck the first row.
func (p *planner) readBase() (base Contender, ok bool) {
	p.readField()
	listed := p.required("deck")
	deck := p.deck(listed, 1)
	if deck == nil {
		return base, false
	}
	base = Contender{Name: deck.Name, Player: Player{Deck: deck, Agent: p.agents[0]}, Rules: p.rules}
	p.addRow(listed, base)
	return base, true
}

func planGauntlet(p *planner) {
	p.readField()
	for _, entry := range p.required("decks").list() {
		for _, deck := range p.decks(entry, 1) {
			p.addRow(entry, Contender{Name: deck.Name, Player: Player{Deck: deck, Agent: p.agents[0]}, Rules: p.rules})
		}
	}
	p.tryTable()
}

func planImpact(p *planner) {
	base, ok := p.readBase()
	if !ok {
		return
	}
	for _, code := range base.Deck.Drawn(p.lib) {
		row := base
		row.Name, row.Code = p.title(code), code
		var err error
		if row.Deck, err = base.Deck.Blanked(p.lib, code); p.get("deck").check(err) {
			p.addRow(p.get("deck"), row)
		}
	}
	p.tryTable()
}
