package experiments

import (
	"os"
	"path/filepath"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/internal/ir"
	"holotable/internal/names"
	"holotable/internal/search"
	"holotable/internal/textfile"
)

var optimizeKeys = []string{"deck", "field", "time", "lock", "swaps", "team", "sets", "collection", "candidates", "confirm", "confirm_games"}

// A deckSearch is what an optimize may try.
type deckSearch struct {
	search.Limits
	// Format is a name. For a user's format, FormatText is the file.
	Format     string `json:"format"`
	FormatText string `json:"format_text,omitempty"`
	// Confirm, if any, plays both seats of the finalists' games, ConfirmGames for each.
	Confirm      *AgentSpec `json:"confirm,omitempty"`
	ConfirmGames int        `json:"confirm_games,omitempty"`
}

func (d *deckSearch) format(lib *cards.Library) (*decks.Format, error) {
	return storedFormat(d.Format, d.FormatText, lib)
}

// space is the decks that a plan may propose.
func (d *deckSearch) space(lib *cards.Library, seed uint64) (*search.Space, error) {
	format, err := d.format(lib)
	if err != nil {
		return nil, err
	}
	return search.NewSpace(lib, format, d.Limits, seed)
}

// storedFormat is a built-in format by its name, or a user's by its text.
func storedFormat(name, text string, lib *cards.Library) (*decks.Format, error) {
	if text == "" {
		return decks.LoadFormat(name, lib)
	}
	return decks.ParseFormat(name, text, lib)
}

// needOneFormat reports whether the config gives a format, and not "any" or "none".
func (p *planner) needOneFormat(why string) bool {
	format := p.get("format")
	if !format.given() {
		format = p.get("kind")
	} else if p.format.IsOne() {
		return true
	}
	format.fault("%s needs one format, %s: give format (--format) ARHS, INF, STD, TRI, FFGInf, printed, starter or a file", p.Kind, why)
	return false
}

func planOptimize(p *planner) {
	p.readAnyField()
	if !p.needOneFormat("so that it suggests no banned card") {
		return
	}
	at := p.required("deck")
	listed, short := p.readListed(at)
	if listed == nil {
		return
	}
	d := &deckSearch{Format: p.format.Name, FormatText: p.format.Text()}
	p.Search, d.Listed, d.Team = &Search{Deck: d}, listed, p.get("team").flag()
	if !short || d.Team {
		d.Swaps = decks.MaxCards
	}
	d.Swaps = p.get("swaps").count(0, decks.MaxCards, d.Swaps)
	d.Locked, d.Pool = p.readLocks(listed), p.readPool(listed, d.Team)
	p.readConfirm(d)
	if p.failed() {
		return
	}
	space, err := d.space(p.library(p.rules, 1), p.Seed)
	if !at.check(err) {
		return
	}
	start, err := space.Start()
	if err != nil {
		at.fault("%s: %w", listed.Name, err)
		return
	}
	row := Contender{Name: start.Name, Player: Player{Deck: start, Agent: p.agents[0]}, Rules: p.rules}
	if short {
		row.Name += ", first draft"
		p.warn("%s is not a whole deck. Changes are from a first draft, which fills its gaps by rule of thumb.", listed.Name)
	}
	p.admit(at, start, p.rules, 1)
	p.addRow(at, row)
	p.tryTable()
	p.readBudget(max(2*search.LeastBudget, 300*len(p.Field))+2*mostRows*d.ConfirmGames, func() (trial []*Matchup) {
		for j, opponent := range p.Field {
			trial = append(trial, p.matchup(j, row.Rules, row.Player, opponent.Player))
		}
		return trial
	})
}

// readAnyField reads opponents of any format, since the format is there to bind the search.
func (p *planner) readAnyField() {
	format := p.format
	lawless, err := decks.LoadFormat("none", p.lib)
	if !p.check(err) {
		return
	}
	p.reader(2) // It settles unclear lines by the real format.
	p.format = lawless
	p.readField()
	p.format = format
	for _, opponent := range p.Field {
		if p.problems(p.get("field"), opponent.Deck, p.library(p.rules, 2)) != "" {
			p.warn("The opponent %s is not legal in %s.", opponent.Name, format.Name)
		}
	}
}

// readListed reads a deck that may be short, but must be legal as far as it goes.
func (p *planner) readListed(at value) (listed *decks.Deck, short bool) {
	if listed = p.read(at, 1); listed == nil {
		return nil, false
	}
	gaps, err := p.reader(1).Gaps(listed)
	if !at.check(err) {
		return nil, false
	}
	// What a card asks of the whole deck, more cards may yet supply.
	if short = gaps.Cards+gaps.Battlefields > 0; len(gaps.Problems) > 0 && (!short || !p.hasCharacter(listed)) {
		at.fault("%s is not legal in %s: %s; take out what is at fault, and the search fills the gaps", listed.Name, p.format.Name, strings.Join(gaps.Problems, "; "))
		return nil, false
	}
	return listed, short
}

func (p *planner) hasCharacter(deck *decks.Deck) bool {
	return slices.ContainsFunc(deck.Cards, func(c decks.Card) bool { return p.facts(c.Code).Type == ir.Character })
}

// facts is for a code that is known to be the library's.
func (p *planner) facts(code cards.Code) *cards.Facts {
	f, _ := p.lib.Facts(code)
	return f
}

// holdings reads cards that are named in place, or in a file.
func (p *planner) holdings(v value, mustBeFile bool) []decks.Holding {
	source, text := v.name(), v.text()
	if text == "" {
		return nil
	}
	if info, err := os.Stat(v.path()); mustBeFile || err == nil && !info.IsDir() || slices.Contains([]string{".txt", ".csv", ".json"}, filepath.Ext(text)) {
		source = v.path()
		if text, err = textfile.Load(source, 4*textfile.MiB); !v.check(err) {
			return nil
		}
	}
	held, err := p.reader(1).Holdings(source, text)
	if v.check(err) && len(held) == 0 {
		v.fault(`%s names no cards; write them like "2x Dodge"`, source)
	}
	return held
}

func (p *planner) readLocks(listed *decks.Deck) map[cards.Code]int {
	locked := map[cards.Code]int{}
	lock := func(copies int, meant func(decks.Card) bool) (found bool) {
		for _, c := range listed.Cards {
			if meant(c) && (copies == 0 || locked[c.Code] < copies) {
				locked[c.Code]++
			}
			found = found || meant(c)
		}
		return found
	}
	for _, item := range p.get("lock").list() {
		if strings.EqualFold(item.text(), "battlefield") {
			if !lock(0, func(c decks.Card) bool { return p.facts(c.Code).Type == ir.Battlefield }) {
				item.fault("%s lists no battlefield to lock", listed.Name)
			}
			continue
		}
		for _, h := range p.holdings(item, false) {
			same := func(c decks.Card) bool {
				return slices.ContainsFunc(h.Codes, func(code cards.Code) bool { return p.lib.Original(code) == p.lib.Original(c.Code) })
			}
			if !lock(h.Copies, same) {
				item.fault("%s is locked, but %s does not list it; add it to the list", p.title(h.Codes[0]), listed.Name)
			}
		}
	}
	return locked
}

// readPool finds how many of each card a deck may hold. The listed cards are
// always there, in their own printings; the others must pass every limit given.
func (p *planner) readPool(listed *decks.Deck, team bool) map[cards.Code]int {
	sets, owned, wanted := p.readSets(), p.readStock(p.get("collection"), listed), p.readStock(p.get("candidates"), listed)
	pool, printing := map[cards.Code]int{}, map[cards.Code]cards.Code{}
	for _, c := range listed.Cards {
		pool[c.Code] += c.Grade
		printing[p.lib.Original(c.Code)] = c.Code
	}
	unscripted := map[cards.Code]bool{}
	for _, f := range p.lib.All() {
		original := p.lib.Original(f.Code)
		copies := decks.MaxCards
		if f.Type.InDeck() {
			copies = f.Copies
		}
		for _, stock := range []map[cards.Code]int{owned, wanted} {
			if stock != nil {
				copies = min(copies, stock[original])
			}
		}
		switch code := printing[original]; {
		case copies == 0 || sets != nil && !sets[f.Set]:
		case code != "":
			pool[code] = max(pool[code], copies)
		case !team && !p.suits(listed, f):
		case !p.playable(f):
			unscripted[original] = true
		default:
			pool[f.Code], printing[original] = copies, f.Code
		}
	}
	for _, f := range p.lib.All() {
		if wanted[f.Code] > 0 && printing[f.Code] == "" {
			p.get("candidates").fault("%s (%s) is a candidate, but %s", f.Title, f.Code, p.whyBarred(listed, f, unscripted[f.Code]))
		}
	}
	p.warnOfUnscripted(len(unscripted))
	return pool
}

// formatPool is every playable card of the reader's format and of the chosen
// sets, in its first printing.
func (p *planner) formatPool(reader *decks.Reader) map[cards.Code]int {
	sets, pool, unscripted := p.readSets(), map[cards.Code]int{}, map[cards.Code]bool{}
	for _, f := range p.lib.All() {
		switch original := p.facts(p.lib.Original(f.Code)); {
		case sets != nil && !sets[f.Set] || pool[original.Code] > 0 || reader.Barred(original.Code) != nil:
		case !p.playable(original):
			unscripted[original.Code] = true
		case f.Type.InDeck():
			pool[original.Code] = original.Copies
		default:
			pool[original.Code] = decks.MaxCards
		}
	}
	p.warnOfUnscripted(len(unscripted))
	return pool
}

func (p *planner) warnOfUnscripted(n int) {
	if n > 0 {
		p.warn("The search leaves out %d of the pool's cards, which have no exact script.", n)
	}
}

func (p *planner) playable(f *cards.Facts) bool {
	missing, err := (&decks.Deck{Cards: []decks.Card{{Code: f.Code, Grade: 1}}}).Missing(p.lib)
	return err == nil && len(missing) == 0
}

// objections are the problems that a battlefield or a draw card would bring to a list's team.
func (p *planner) objections(listed *decks.Deck, f *cards.Facts) []string {
	team := &decks.Deck{Cards: slices.DeleteFunc(slices.Clone(listed.Cards), func(c decks.Card) bool { return c.Aside || !isOnTeam(p.facts(c.Code)) })}
	before, errBefore := p.reader(1).Gaps(team)
	team.Cards = append(team.Cards, decks.Card{Code: f.Code, Grade: 1})
	after, errAfter := p.reader(1).Gaps(team)
	p.check(errBefore)
	p.check(errAfter)
	return slices.DeleteFunc(after.Problems, func(text string) bool { return slices.Contains(before.Problems, text) })
}

func isOnTeam(f *cards.Facts) bool { return f.Type == ir.Character || f.Type == ir.Plot }

func (p *planner) suits(listed *decks.Deck, f *cards.Facts) bool {
	return !isOnTeam(f) && len(p.objections(listed, f)) == 0
}

func (p *planner) whyBarred(listed *decks.Deck, f *cards.Facts, unscripted bool) string {
	switch team := p.get("team").flag(); {
	case unscripted:
		return "it has no exact script"
	case !team && isOnTeam(f):
		return "the team stays as it is; set team to true (--team) to change it"
	case !team && !p.suits(listed, f):
		return strings.Join(p.objections(listed, f), "; ")
	}
	return "the sets or the collection leave it out"
}

// readStock counts the copies of a collection or of the candidates, by their
// originals. It is nil if the key is absent. With no number, a card of a
// collection is one copy, and a candidate is as many as a deck may hold.
func (p *planner) readStock(v value, listed *decks.Deck) map[cards.Code]int {
	if !v.given() {
		return nil
	}
	stock, isCollection := map[cards.Code]int{}, v.key == "collection"
	var unclear []string
	for _, item := range v.list() {
		for _, h := range p.holdings(item, isCollection) {
			fitting := slices.DeleteFunc(slices.Clone(h.Codes), func(code cards.Code) bool { return len(h.Codes) > 1 && !p.suits(listed, p.facts(code)) })
			code := append(fitting, h.Codes...)[0]
			if len(fitting) > 1 || len(fitting) == 0 && p.get("team").flag() {
				unclear = append(unclear, p.title(code)+" ("+string(code)+")")
			}
			if h.Copies == 0 && !isCollection {
				h.Copies = decks.MaxCards
			}
			stock[p.lib.Original(code)] += max(h.Copies, 1)
		}
	}
	for _, c := range listed.Cards {
		if original := p.lib.Original(c.Code); !isCollection && stock[original] > 0 {
			stock[original]++ // Candidates come on top of the list.
		}
	}
	if len(unclear) > 0 {
		p.warn("In the %s, these titles fit several cards, and are taken for the earliest: %s.", v.key, strings.Join(unclear, ", "))
	}
	return stock
}

// readSets is nil if the key is absent.
func (p *planner) readSets() (chosen map[string]bool) {
	v, all := p.get("sets"), p.lib.Sets()
	for _, word := range v.words() {
		if chosen == nil {
			chosen = map[string]bool{}
		}
		var codes []string
		found := false
		for _, set := range all {
			if codes = append(codes, set.Code); names.Fold(word) == names.Fold(set.Code) || names.Fold(word) == names.Fold(set.Name) {
				chosen[set.Code], found = true, true
			}
		}
		if !found {
			v.fault("no set %q%s", word, hintOrList(word, "sets", codes))
		}
	}
	return chosen
}

func (p *planner) readConfirm(d *deckSearch) {
	agent, games := p.get("confirm"), p.get("confirm_games")
	if !agent.given() {
		if games.given() {
			games.fault("%s needs an agent to confirm with: give confirm (--confirm), such as mcts", games.name())
		}
		return
	}
	spec, err := agent.agent(agent.text())
	agent.check(err)
	d.Confirm, d.ConfirmGames = &spec, games.count(max(len(p.Field), 1), mostFresh/mostRows, max(usualGames, len(p.Field)))
}
