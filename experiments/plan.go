package experiments

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"io"
	"maps"
	"slices"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/internal/script"
	"holotable/stats"
)

// Kind is a kind of experiment.
type Kind string

// The kinds. docs/experiments.md describes each.
const (
	Match    Kind = "match"
	Gauntlet Kind = "gauntlet"
	Compare  Kind = "compare"
	Impact   Kind = "impact"
	Sweep    Kind = "sweep"
	League   Kind = "league"
	Optimize Kind = "optimize"
	Balance  Kind = "balance"
	Screen   Kind = "screen"
	Teams    Kind = "teams"
	Update   Kind = "update"
)

// A method is how one kind of experiment is planned and conducted.
type method struct {
	kind Kind
	// keys are those of its config, besides the shared ones.
	keys []string
	plan func(*planner)
	// conduct plays the games, and fills in the result with as many as it got.
	// What it asks for must depend only on the plan and on earlier outcomes: a run
	// resumes, and is summed up, by conducting it again over the stored games.
	conduct func(*session, *Result) error
}

var methods = []method{
	{Match, []string{"decks", "alliances", "precision"}, planMatch, conductMatch},
	{Gauntlet, []string{"decks", "field", "precision"}, planGauntlet, conductGauntlet},
	{Compare, []string{"deck", "field", "precision", "variants"}, planCompare, conductComparison},
	{Impact, []string{"deck", "field", "precision"}, planImpact, conductImpact},
	{Sweep, []string{"deck", "field", "precision", "sweep"}, planSweep, conductComparison},
	{League, []string{"decks", "agents", "precision"}, planLeague, conductLeague},
	{Optimize, optimizeKeys, planOptimize, conductOptimize},
	{Balance, balanceKeys, planBalance, conductBalance},
	{Screen, screenKeys, planScreen, conductScreen},
	{Teams, teamsKeys, planTeams, conductTeams},
	{Update, updateKeys, planUpdate, conductUpdate},
}

func methodOf(kind Kind) (method, error) {
	var names []string
	for _, m := range methods {
		names = append(names, string(m.kind))
	}
	if i := indexFold(names, string(kind)); i >= 0 {
		return methods[i], nil
	}
	return method{}, fmt.Errorf("no kind %q%s", kind, hintOrList(string(kind), "kinds", names))
}

// Plan is an experiment that has been checked and is ready to run. It is plain
// data, and refers to no file.
type Plan struct {
	Kind Kind   `json:"kind"`
	Seed uint64 `json:"seed,string"`
	// Games is for each row and opponent. With a precision it is the upper limit.
	Games     int             `json:"games"`
	Precision stats.Precision `json:"precision,omitempty"`
	Cards     CardPool        `json:"cards"`
	// Rows are a match's seats, a league's entrants, or the decks that meet the field.
	Rows  []Contender `json:"rows"`
	Field []Opponent  `json:"field,omitempty"`
	// Search is nil for other kinds than optimize, balance, screen and teams.
	Search *Search `json:"search,omitempty"`
	// Update is nil for other kinds than update.
	Update *formatChange `json:"update,omitempty"`
	// Second is nil unless the games are to be repeated under a second agent.
	Second *SecondAgent `json:"second,omitempty"`
	// Warnings are what every summary of the run should say.
	Warnings []string `json:"warnings,omitempty"`
	// Config is the text of the file that the plan came from, if any.
	Config string `json:"-"`
}

// Contender is one row of an experiment.
type Contender struct {
	Name string `json:"name"`
	// Code is the card that a row of an impact leaves blank.
	Code cards.Code `json:"code,omitempty"`
	// Values are a row's place in a sweep.
	Values []SweepValue `json:"values,omitempty"`
	Player
	Rules
}

// SweepValue is the value of one swept thing, such as "01011.health" or "income".
type SweepValue struct {
	Of    string `json:"of"`
	Value string `json:"value"`
}

// Opponent is one member of a field.
type Opponent struct {
	Name   string  `json:"name"`
	Weight float64 `json:"weight"`
	Player
}

// matchup seats some players. Matchups of one stream meet the same luck, as
// paired rows must. Those of different streams are independent, as the
// intervals over a field or a league take them to be.
func (p *Plan) matchup(stream int, rules Rules, players ...Player) *Matchup {
	seed := p.Seed
	if stream > 0 {
		seed = engine.GameSeed(p.Seed, -stream)
	}
	return &Matchup{Seed: seed, Players: players, Rules: rules, Cards: &p.Cards}
}

// Build identifies how a build plays a plan. Two that agree play the same games.
type Build struct {
	Signature string `json:"signature"`
	// Cards has a hash of the script of each card that the plan can reach.
	Cards map[cards.Code]string `json:"cards"`
}

// Build is how this build plays the plan.
func (p *Plan) Build() (Build, error) {
	lib, err := p.Cards.Library()
	if err != nil {
		return Build{}, err
	}
	all := map[*decks.Deck]bool{}
	for _, row := range p.Rows {
		all[row.Deck] = true
	}
	for _, opponent := range p.Field {
		all[opponent.Deck] = true
	}
	for code := range p.pool() {
		all[&decks.Deck{Cards: []decks.Card{{Code: code, Grade: 1}}}] = true
	}
	if p.Search != nil && p.Search.Screen != nil {
		for _, card := range p.Search.Screen.Cards {
			all[&decks.Deck{Cards: []decks.Card{{Code: card.Code, Grade: 1}}}] = true
			for _, fit := range card.Fits {
				all[cmp.Or(fit.Deck, p.Rows[fit.Host].Deck)] = true
			}
		}
	}
	b := Build{Signature(), map[cards.Code]string{}}
	for deck := range all {
		compiled, err := deck.Compile(lib, decks.CompileOptions{AllowMissing: true})
		if err != nil {
			return Build{}, err
		}
		for _, entry := range compiled.Entries {
			compiled.Reserve = append(compiled.Reserve, entry.Card)
		}
		for _, card := range compiled.Reserve {
			if b.Cards[card.Code] == "" {
				b.Cards[card.Code] = scriptHash(lib, card.Code)
			}
		}
	}
	return b, nil
}

// pool has the cards that the plan's searches may put in a deck.
func (p *Plan) pool() map[cards.Code]int {
	switch {
	case p.Update != nil:
		return p.Update.Repair.Pool
	case p.Search != nil && p.Search.Deck != nil:
		return p.Search.Deck.Pool
	}
	return nil
}

// scriptHash ignores comments, and where the script stands in its file.
func scriptHash(lib *cards.Library, code cards.Code) string {
	h := sha256.New()
	writeOutline(h, lib.Source(code).Head)
	writeOutline(h, lib.Source(lib.Original(code)).Head)
	return short(h)
}

func writeOutline(w io.Writer, line *script.Line) {
	fmt.Fprintf(w, "%q{", line.Text)
	for _, inner := range line.Block {
		writeOutline(w, inner)
	}
	fmt.Fprint(w, "}")
}

// Difference says how another build would play differently, or is empty.
func (b Build) Difference(other Build) string {
	if b.Signature != other.Signature {
		return fmt.Sprintf("its rules or agents differ (signature %s, not %s)", other.Signature, b.Signature)
	}
	for _, code := range slices.Sorted(maps.Keys(b.Cards)) {
		if b.Cards[code] != other.Cards[code] {
			return fmt.Sprintf("its script of card %s differs", code)
		}
	}
	return ""
}
