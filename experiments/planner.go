package experiments

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"holotable/cards"
	"holotable/decks"
	"holotable/engine"
	"holotable/stats"
)

const (
	usualGames = 1000
	usualLimit = 100_000 // of games, when only a precision is given

	maxGames    = 1_000_000_000
	maxRows     = 1000
	maxMatchups = 100_000
	maxWorkers  = 1024
)

// ruleKeys are those that a variant can set, as well as the whole experiment.
var ruleKeys = []string{"rules", "starting_resources", "income", "hand_size", "setup_shields", "patch"}

var sharedKeys = slices.Concat([]string{"kind", "seed", "games", "agent", "second_agent", "second_games", "format", "cards", "card_db", "allow_missing", "out", "workers"}, ruleKeys)

// Sources are where a config's cards and decks come from, besides its own paths.
type Sources struct {
	// Library opens the config's "cards" and "card_db". If nil, the config must have neither.
	Library func(scriptPaths []string, cardDB string) (*cards.Library, error)
	// Stdin is what the deck "-" reads.
	Stdin io.Reader
}

// A planner makes a config into a plan, and gathers all its faults on the way.
type planner struct {
	*Plan
	mapping
	sources Sources
	lib     *cards.Library
	format  *decks.Format
	rules   Rules
	agents  []AgentSpec // one for each seat
	readers [engine.MaxSeats]*decks.Reader
	names   map[string]bool // of rows
}

// Plan checks the config whole, and reads every file that it names. The error
// has a line for each fault. The options are those that the config asks for.
func (c *Config) Plan(sources Sources) (*Plan, Options, error) {
	var faults []error
	root := value{node: c.root, key: "the experiment", config: c, faults: &faults}
	p := &planner{Plan: &Plan{Config: c.text}, sources: sources, names: map[string]bool{}}
	method, ok := p.readKind(root)
	if !ok {
		return nil, Options{}, errors.Join(faults...)
	}
	p.Kind, p.mapping = method.kind, root.mapping(slices.Concat(method.keys, sharedKeys)...)
	p.Seed = p.get("seed").whole(0, math.MaxUint64, 1)
	if p.Precision, p.Games = stats.Precision(p.get("precision").positive(0.5, 0)), usualGames; p.Precision > 0 {
		p.Games = usualLimit
	}
	p.Games = p.get("games").count(1, maxGames, p.Games)
	options := Options{Dir: p.get("out").path(), Executor: NewLocal(p.get("workers").count(1, maxWorkers, 0))}
	if p.openLibrary() {
		p.rules = p.readRules(p.mapping, Rules{Settings: engine.DefaultSettings()})
		method.plan(p)
		p.readSecond()
	}
	if p.failed() {
		return nil, Options{}, errors.Join(faults...)
	}
	return p.Plan, options, nil
}

func (p *planner) failed() bool { return len(*p.faults) > 0 }

func (p *planner) warn(format string, args ...any) {
	if text := fmt.Sprintf(format, args...); !slices.Contains(p.Warnings, text) {
		p.Warnings = append(p.Warnings, text)
	}
}

func (p *planner) readKind(root value) (method, bool) {
	known := slices.Clone(sharedKeys)
	for _, m := range methods {
		known = append(known, m.keys...)
	}
	_, values := root.entries()
	if i := slices.IndexFunc(values, func(v value) bool { return v.key == "kind" }); i >= 0 && values[i].given() {
		m, err := methodOf(Kind(values[i].text()))
		return m, values[i].check(err)
	}
	root.mapping(known...).required("kind")
	return method{}, false
}

func (p *planner) openLibrary() bool {
	scripts, db := p.get("cards"), p.get("card_db")
	var paths []string
	for _, item := range scripts.list() {
		paths = append(paths, item.path())
	}
	p.lib = cards.Builtin()
	if at := scripts; len(paths) > 0 || db.given() {
		if len(paths) == 0 {
			at = db
		}
		err := errors.New("this program cannot add cards")
		if p.sources.Library != nil {
			p.lib, err = p.sources.Library(paths, db.path())
		}
		if !at.check(err) {
			return false
		}
	}
	p.Cards.AllowMissing = p.get("allow_missing").flag()
	for _, s := range p.lib.Added() {
		// Without its folder, a script is the same from wherever the run is resumed.
		p.Cards.Scripts = append(p.Cards.Scripts, cards.Script{Name: filepath.Base(s.Name), Text: s.Text})
	}
	p.format = p.readFormat(p.get("format"))
	return p.format != nil
}

// readFormat is nil after a fault.
func (p *planner) readFormat(v value) *decks.Format {
	name := v.text()
	if strings.ContainsAny(name, `./\`) {
		name = v.path()
	}
	format, err := decks.LoadFormat(name, p.lib)
	if !v.check(err) {
		return nil
	}
	return format
}

// readRules lays the ruleKeys of a mapping over some rules.
func (p *planner) readRules(m mapping, rules Rules) Rules {
	for _, key := range ruleKeys {
		for _, item := range m.get(key).list() {
			if key != "patch" {
				item = m.get(key)
			}
			rules = p.setRule(rules, key, item)
		}
	}
	return rules
}

func (p *planner) setRule(rules Rules, key string, v value) Rules {
	const most = 30
	switch s := &rules.Settings; key {
	case "patch":
		return p.addPatch(rules, v, v.text())
	case "rules":
		edition, err := engine.ParseEdition(v.text())
		s.Edition = edition
		v.check(err)
	case "starting_resources":
		s.StartingResources = v.count(0, most, s.StartingResources)
	case "income":
		s.Income = v.count(0, most, s.Income)
	case "hand_size":
		s.HandSize = v.count(1, most, s.HandSize)
	case "setup_shields":
		s.SetupShields = v.count(0, most, s.SetupShields)
	}
	return rules
}

func (p *planner) addPatch(rules Rules, at value, text string) Rules {
	if text == "" {
		return rules
	}
	patch, err := p.lib.ParsePatch(text)
	if !at.check(err) {
		return rules
	}
	if seats := max(2, len(p.get("decks").list())); patch.Seat > 2 && (p.Kind != Match || patch.Seat > seats) {
		at.fault("patch %q: these games have no seat %d", text, patch.Seat)
	}
	if patch.Field() == "points" {
		p.warn("Points change only which decks are legal. They change no game.")
	}
	rules.Patches = append(slices.Clip(rules.Patches), patch.String())
	return rules
}

func isForOneSeat(patch string) bool { return strings.Contains(patch, ":") }

// seat reads the agents for a number of seats.
func (p *planner) seat(seats int) {
	listed := p.get("agent")
	switch p.agents = p.agentList(listed); len(p.agents) {
	case seats:
	case 1:
		p.agents = slices.Repeat(p.agents, seats)
	default:
		if len(p.agents) > 0 {
			listed.fault("%s names %d agents; give one for all seats, or one for each of the %d", listed.name(), len(p.agents), seats)
		}
		p.agents = make([]AgentSpec, seats)
	}
}

func (p *planner) agentList(v value) (specs []AgentSpec) {
	for _, word := range v.words() {
		spec, err := v.agent(word)
		v.check(err)
		specs = append(specs, spec)
	}
	return specs
}

// addRow adds a row, under a name that no other has.
func (p *planner) addRow(at value, c Contender) {
	if len(p.Rows) == maxRows {
		at.fault("an experiment can have at most %d rows", maxRows)
		return
	}
	c.Name = claimName(p.names, c.Name)
	p.Rows = append(p.Rows, c)
}

func claimName(taken map[string]bool, name string) string {
	unique := name
	for n := 2; taken[unique]; n++ {
		unique = fmt.Sprintf("%s (%d)", name, n)
	}
	taken[unique] = true
	return unique
}

// tryMatchup makes sure that the engine can seat a matchup.
func (p *planner) tryMatchup(at value, m *Matchup) {
	_, err := m.compile(p.lib)
	at.check(err)
}
